#pragma once

#include "common/widgets/Preferences.h"
#include "common/widgets/Widgets.h"
#include "queen/model/Workspace.h"

namespace wythoff {

class LessonEditor;

/// Opening and saving, and the Lessons menu. A file that is refused leaves the open game as it is.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Workspace& workspace, Preferences& preferences, QWidget* window, QMenu* fileMenu,
                QMenu* lessonMenu);

    /// A game, a lesson or a list of positions. Reads in the background.
    void open(const QString& path);
    /// Asks what to do with unsaved lesson edits. False if the user wants to keep working on them.
    bool mayDropLesson();

    QAction* closeLesson = nullptr;

private:
    void fillLessonMenu(QMenu* menu);
    void fillRecentMenu(QMenu* menu);
    void openPositions(const QString& path);
    void take(const Document& document, const QString& path);
    bool save(const Document& document, const QString& path);
    void saveGame(bool askName);
    bool saveLesson(bool askName);
    LessonEditor& editLesson();

    Workspace& m_workspace;
    Preferences& m_preferences;
    QWidget* m_window;
    QAction* m_saveLessonAs = nullptr;
    LessonEditor* m_editor = nullptr;
    QString m_gamePath;
    Job m_reading;
};

} // namespace wythoff
