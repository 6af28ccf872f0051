#pragma once

#include "common/widgets/Shell.h"
#include "queen/model/OpenDocuments.h"

#include <QMenu>

namespace wythoff {

class LessonEditor;

/// The Lessons menu, and the editor that it opens.
class LessonActions : public QObject {
    Q_OBJECT

public:
    LessonActions(LessonModel& lesson, LessonDocument& document, const GameModel& game, const Stage& stage,
                  Shell& shell, QWidget* page, QMenu* menu);

    QAction* closeLesson = nullptr;

private:
    /// False if the user wants to keep working on the open one.
    bool close();
    LessonEditor& edit();

    LessonModel& m_lesson;
    LessonDocument& m_document;
    const GameModel& m_game;
    const Stage& m_stage;
    Shell& m_shell;
    QWidget* m_page;
    LessonEditor* m_editor = nullptr;
};

} // namespace wythoff
