#include "queen/ui/StepTools.h"

#include "classroom/ui/PlayAgain.h"
#include "classroom/ui/ScoreView.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"

namespace wythoff {

StepTools::StepTools(Workspace& workspace, const Preferences& preferences, const GameActions& play,
                     const ViewActions& view, const ClassActions& teach)
{
    GameModel& game = workspace.game();
    auto* score = new ScoreView(game);
    QPushButton* confirmPawns = makeButton(tr("Done with pawns"), this, [&game] { game.confirmPawns(); });
    auto* playAgain = new PlayAgain(game, workspace.classroom().player());
    QPushButton* check = makeButton(tr("Check"), this, [&teach] { teach.check->trigger(); });
    setRole(check, "primary");
    QToolButton* undo = makeToolButton(play.undo);
    QToolButton* draw = makeToolButton(teach.draw);
    QToolButton* showPiles = makeToolButton(view.showPiles);
    QToolButton* showPanel = makeToolButton(teach.showPanel);
    setLayout(makeRow({score, confirmPawns, playAgain, check, undo, draw, showPiles, showPanel}));

    const auto refresh = [=, &workspace, &game, &preferences] {
        const LessonPlayer& player = workspace.classroom().player();
        const DisplayState& state = workspace.display().state();
        const bool presenting = preferences.isPresenting();
        const bool showsGame =
            (presenting || player.isTeachingOn(firstPage)) && state.subject != ShownPart::Panel;
        const bool playing = showsGame && state.mode == Mode::Play;
        const bool asks = workspace.classroom().task().step().task != Task::None;
        undo->setVisible(playing && presenting);
        draw->setVisible(showsGame && state.subject != ShownPart::Piles);
        showPiles->setVisible(playing || (presenting && !player.isOpen()));
        showPanel->setVisible(showsGame);
        check->setVisible(presenting && !player.isOpen() && !state.marks.empty());
        confirmPawns->setVisible(playing && game.position().pawnsDue && !game.isComputersTurn());
        playAgain->setVisible(playing && game.isOver() && !asks);
        // In a lesson's question the sides show once they have begun to play.
        score->setVisible(playing && game.players().areTwoPeople() && (!asks || game.length() > 0));
    };
    workspace.classroom().onChange(Model::anyChange, this, refresh);
    connect(&preferences, &Preferences::presentingChanged, this, refresh);
    refresh();
}

} // namespace wythoff
