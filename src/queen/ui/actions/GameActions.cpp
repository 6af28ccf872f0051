#include "queen/ui/actions/GameActions.h"

#include "queen/ui/dialogs/GdwnMapDialog.h"
#include "queen/ui/dialogs/NewGameDialog.h"

namespace wythoff {

GameActions::GameActions(Workspace& workspace, Preferences& preferences, QWidget* window, QMenu* menu)
    : QObject(window), newGame(makeAction(
                           window, tr("&New game…"), {QKeySequence::New},
                           [this] { openOnce(new NewGameDialog(m_workspace, m_window)); }, "new")),
      undo(makeAction(
          window, tr("&Undo"), QKeySequence::keyBindings(QKeySequence::Undo),
          [&workspace] { workspace.game().undo(); }, "undo")),
      redo(makeAction(
          window, tr("&Redo"),
          platformKeys(QKeySequence::Redo, {QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")}),
          [&workspace] { workspace.game().redo(); }, "redo")),
      hint(makeAction(
          window, tr("&Hint"), {Qt::Key_T}, [&workspace] { workspace.hint(); }, "hint")),
      showRule(makeAction(
          window, tr("Rule &details"), {QKeySequence("Ctrl+R")}, [] {}, "rule")),
      m_workspace(workspace), m_preferences(preferences), m_window(window)
{
    GameModel& game = workspace.game();
    showRule->setCheckable(true);
    m_nextQueen = makeAction(window, tr("Pick the next &queen"), {Qt::Key_Q}, [&game] {
        game.setActiveQueen((game.activeQueen() + 1) % static_cast<int>(game.position().queens.size()));
    });
    m_map = makeAction(window, tr("&Map of GDWN pairs…"), {}, [this] {
        m_mapDialog = m_mapDialog != nullptr ? m_mapDialog : new GdwnMapDialog(m_workspace, m_window);
        m_mapDialog->show();
        m_mapDialog->activateWindow();
    });

    menu->addActions({newGame, makeAction(window, tr("Play &again"), {QKeySequence("Ctrl+Shift+N")},
                                          [&game] { game.playAgain(); })});
    menu->addSeparator();
    menu->addActions({undo, redo, hint, m_nextQueen});
    menu->addSeparator();
    addComputerActions(menu);
    menu->addSeparator();
    modes = addChoices(menu, {tr("Play"), tr("Explore"), tr("Discover")}, [&workspace](int index) {
        workspace.stage().edit([index](Staging& staging) { staging.mode = static_cast<Mode>(index); });
    });
    const QStringList effects{tr("A click moves the queen."),
                              tr("A click inspects a square, or puts the queen there."),
                              tr("A click marks a guess.")};
    for (int index = 0; index < modes.size(); ++index) {
        modes[index]->setShortcut(QKeySequence("Ctrl+" + QString::number(index + 1)));
        modes[index]->setToolTip(effects[index]);
    }
    window->addActions(modes);
    menu->addSeparator();
    menu->addActions({showRule, m_map});

    connect(&workspace, &Workspace::changed, this, &GameActions::refresh);
    connect(&preferences, &Preferences::changed, this, &GameActions::refresh);
    refresh();
}

void GameActions::addComputerActions(QMenu* menu)
{
    GameModel& game = m_workspace.game();
    m_pause = makeAction(m_window, tr("&Pause the computer"), {Qt::Key_P},
                         [this] { m_workspace.game().setPaused(m_pause->isChecked()); });
    m_pause->setCheckable(true);
    m_step = makeAction(m_window, tr("Computer’s next move"), {Qt::Key_S}, [&game] { game.step(); });
    menu->addActions({m_pause, m_step});
    m_paces = addChoices(menu->addMenu(tr("Computer’s pace")), {tr("Slow"), tr("Normal"), tr("Fast")},
                         [this](int index) { m_preferences.setPace(static_cast<Preferences::Pace>(index)); });
}

void GameActions::refresh()
{
    GameModel& game = m_workspace.game();
    const Stage& stage = m_workspace.stage();
    const bool showsGame = stage.staging().mode != Mode::Discover;
    undo->setEnabled(showsGame && game.canUndo());
    redo->setEnabled(showsGame && game.history().cursor() < game.history().length());
    hint->setEnabled(showsGame && !game.isOver() && stage.tells(Layer::Verdicts));
    m_nextQueen->setEnabled(game.position().queens.size() > 1);
    m_pause->setEnabled(game.players().isComputer[0] || game.players().isComputer[1]);
    m_pause->setChecked(game.isPaused() || game.isComputerWaiting());
    m_step->setEnabled(game.isComputersTurn());
    m_map->setEnabled(stage.tells(Layer::Beams));
    modes[static_cast<int>(stage.staging().mode)]->setChecked(true);
    m_paces[static_cast<int>(m_preferences.pace())]->setChecked(true);
    game.setPace(m_preferences.paceMilliseconds());
}

} // namespace wythoff
