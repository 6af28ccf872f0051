#pragma once

#include "common/widgets/Shell.h"
#include "queen/model/OpenDocuments.h"
#include "queen/model/classroom/Classroom.h"

class QMenu;

namespace wythoff {

class LessonEditor;

/// The Lessons menu, and the editor that it shows.
class LessonActions : public QObject {
    Q_OBJECT

public:
    LessonActions(Classroom& classroom, LessonDocument& document, const GameModel& game,
                  const DisplayModel& display, Shell& shell, QWidget* page, QMenu* menu);

    /// First asks about an unsaved lesson.
    void startChallenge(int index);
    bool isEditing() const { return m_editing; }

    QList<QAction*> course;
    QAction* closeLesson = nullptr;
    QAction* showNotes = nullptr;
    /// For the Help menu.
    QAction* coursePlan = nullptr;
    /// For the page to place.
    LessonEditor* editor;

signals:
    void editingChanged();

private:
    /// False if the user wants to keep working on the open one.
    bool close();
    void setEditing(bool editing);
    void startNewLesson();

    Classroom& m_classroom;
    LessonModel& m_lesson;
    LessonDocument& m_document;
    Shell& m_shell;
    bool m_editing = false;
};

} // namespace wythoff
