#include "queen/ui/actions/GameActions.h"

#include "classroom/ui/NewGameDialog.h"
#include "classroom/ui/PlayAgain.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Dialogs.h"
#include "queen/ui/dialogs/GdwnMapDialog.h"
#include "queen/ui/dialogs/QueenStarts.h"

namespace wythoff {

GameActions::GameActions(const Models& models, Preferences& preferences, Shell& shell, QWidget* page,
                         QMenu* menu)
    : QObject(page),
      newGame(makeAction(
          page, tr("&New game…"), {QKeySequence::New},
          [this, &shell] {
              m_models.classroom.challenges().leave(); // The dialog offers the pupil's own players again.
              openOnce(
                  new NewGameDialog(m_models.classroom.boards().front(),
                                    std::make_unique<QueenStarts>(m_models.game, m_models.display,
                                                                  m_models.controller, m_models.messages),
                                    shell, m_page));
          },
          "new")),
      undo(makeUndoAction(page, [this] { m_models.game.undo(); })),
      redo(makeRedoAction(page, [this] { m_models.game.redo(); })),
      hint(makeHintAction(page, [this] { m_models.hints.hint(); })),
      showRule(makeAction(
          page, tr("Rule &details"), {QKeySequence("Ctrl+R")}, [] {}, "rule")),
      m_models(models), m_preferences(preferences), m_page(page)
{
    GameModel& game = models.game;
    showRule->setCheckable(true);
    m_nextQueen = makeAction(page, tr("Pick the next &queen"), {Qt::Key_Q}, [&game] {
        game.setActiveQueen((game.activeQueen() + 1) % static_cast<int>(game.position().queens.size()));
    });
    m_map = makeAction(page, tr("&Map of GDWN pairs…"), {}, [this, &shell] {
        m_mapDialog = m_mapDialog != nullptr
                          ? m_mapDialog
                          : new GdwnMapDialog(m_models.game, m_models.snapshots, shell, m_page);
        m_mapDialog->show();
        m_mapDialog->activateWindow();
    });

    m_playAgain = PlayAgain::makeMenuAction(game, page);
    menu->addActions({newGame, m_playAgain});
    menu->addSeparator();
    menu->addActions({undo, redo, hint, m_nextQueen});
    menu->addSeparator();
    addComputerActions(menu);
    menu->addSeparator();
    modes = addChoices(menu, {tr("Play"), tr("Explore"), tr("Discover")},
                       [this](int index) { m_models.display.setMode(static_cast<Mode>(index)); });
    const QStringList effects{tr("A click moves the queen."),
                              tr("A click inspects a square, or puts the queen there."),
                              tr("A click marks a guess.")};
    for (int index = 0; index < modes.size(); ++index) {
        modes[index]->setShortcut(QKeySequence("Ctrl+" + QString::number(index + 1)));
        modes[index]->setToolTip(effects[index]);
    }
    page->addActions(modes);
    menu->addSeparator();
    menu->addActions({showRule, m_map});

    game.onChange(GameModel::PositionChanged, this, &GameActions::refresh);
    game.onChange(GameModel::ComputerChanged, this, &GameActions::refresh);
    models.display.onChange(DisplayModel::ModeChanged | DisplayModel::LayersChanged, this,
                            &GameActions::refresh);
    connect(&preferences, &Preferences::paceChanged, this, &GameActions::refresh);
    refresh();
}

void GameActions::addComputerActions(QMenu* menu)
{
    GameModel& game = m_models.game;
    m_pause = makeAction(m_page, tr("&Pause the computer"), {Qt::Key_P},
                         [this] { m_models.game.computer().setPaused(m_pause->isChecked()); });
    m_pause->setCheckable(true);
    m_step = makeAction(m_page, tr("Computer’s next move"), {Qt::Key_S}, [&game] { game.computer().step(); });
    menu->addActions({m_pause, m_step});
    m_paces = addChoices(menu->addMenu(tr("Computer’s pace")), {tr("Slow"), tr("Normal"), tr("Fast")},
                         [this](int index) { m_preferences.setPace(static_cast<Preferences::Pace>(index)); });
}

void GameActions::refresh()
{
    const GameModel& game = m_models.game;
    const bool showsGame = m_models.display.mode() != Mode::Discover;
    m_playAgain->setEnabled(showsGame);
    undo->setEnabled(showsGame && game.canUndo());
    redo->setEnabled(showsGame && game.canRedo());
    setHintEnabled(hint, m_models.hints.canHint(), m_models.display.state().hideAnswers);
    m_nextQueen->setEnabled(showsGame && game.position().queens.size() > 1);
    m_pause->setEnabled(showsGame && (game.players().isComputer[0] || game.players().isComputer[1]));
    m_pause->setChecked(game.computer().isPaused() || game.computer().isWaiting());
    m_step->setEnabled(showsGame && game.isComputersTurn());
    m_map->setEnabled(m_models.snapshots.current().hasBeams);
    modes[static_cast<int>(m_models.display.mode())]->setChecked(true);
    m_paces[static_cast<int>(m_preferences.pace())]->setChecked(true);
}

} // namespace wythoff
