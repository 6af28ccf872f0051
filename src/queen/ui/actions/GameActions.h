#pragma once

#include "common/widgets/Preferences.h"
#include "common/widgets/Widgets.h"
#include "queen/model/Workspace.h"

namespace wythoff {

/// The Game menu.
class GameActions : public QObject {
    Q_OBJECT

public:
    GameActions(Workspace& workspace, Preferences& preferences, QWidget* window, QMenu* menu);

    QAction* newGame;
    QAction* undo;
    QAction* redo;
    QAction* hint;
    QAction* showRule;
    /// In the order of Mode.
    QList<QAction*> modes;

private:
    void addComputerActions(QMenu* menu);
    void refresh();

    Workspace& m_workspace;
    Preferences& m_preferences;
    QWidget* m_window;
    QAction* m_nextQueen = nullptr;
    QAction* m_pause = nullptr;
    QAction* m_step = nullptr;
    QAction* m_map = nullptr;
    QList<QAction*> m_paces;
    QWidget* m_mapDialog = nullptr;
};

} // namespace wythoff
