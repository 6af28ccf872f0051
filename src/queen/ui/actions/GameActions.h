#pragma once

#include "classroom/lesson/Classroom.h"
#include "common/widgets/Preferences.h"
#include "common/widgets/Shell.h"
#include "queen/model/BoardController.h"
#include "queen/model/SnapshotModel.h"

#include <QMenu>

namespace wythoff {

/// The Game menu.
class GameActions : public QObject {
    Q_OBJECT

public:
    struct Models {
        GameModel& game;
        DisplayModel& display;
        const SnapshotModel& snapshots;
        BoardController& controller;
        Hints& hints;
        Messages& messages;
        Classroom& classroom;
    };

    GameActions(const Models& models, Preferences& preferences, Shell& shell, QWidget* page, QMenu* menu);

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

    Models m_models;
    Preferences& m_preferences;
    QWidget* m_page;

    QAction* m_playAgain = nullptr;
    QAction* m_nextQueen = nullptr;
    QAction* m_pause = nullptr;
    QAction* m_step = nullptr;
    QAction* m_map = nullptr;
    QList<QAction*> m_paces;
    QWidget* m_mapDialog = nullptr;
};

} // namespace wythoff
