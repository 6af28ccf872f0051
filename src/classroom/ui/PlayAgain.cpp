#include "classroom/ui/PlayAgain.h"

#include "common/widgets/Actions.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"

namespace wythoff {

PlayAgain::PlayAgain(Timeline& game, const LessonPlayer& player)
{
    QPushButton* again = makeButton({}, this, [&game] { game.playAgain(); });
    QPushButton* level = makeButton({}, this, [&game] {
        game.restart({game.players().isComputer, game.suggestedSkill().value()}, game.beginner());
    });
    setLayout(makeRow({again, level, nullptr}));
    const auto refresh = [=, &game, &player] {
        // A lesson chooses its own opponent.
        const std::optional<Skill> skill = player.isOpen() ? std::nullopt : game.suggestedSkill();
        const Skill offered = skill.value_or(game.players().skill);
        const bool isHarder = offered > game.players().skill;
        again->setText(game.takesTurnsToBegin() ? tr("Next game") : tr("Play again"));
        again->setVisible(game.isOver());
        level->setVisible(skill.has_value());
        level->setText((isHarder ? tr("Next level: %1") : tr("Easier: %1")).arg(skillName(offered)));
        restyle(again, "role", isHarder ? "" : "primary");
        restyle(level, "role", isHarder ? "primary" : "");
    };
    game.onChange(Timeline::PositionChanged, this, refresh);
    player.onChange(LessonPlayer::StepEntered, this, refresh);
    refresh();
}

QAction* PlayAgain::makeMenuAction(Timeline& game, QWidget* page)
{
    QAction* action = makeAction(page, {}, {QKeySequence("Ctrl+Shift+N")}, [&game] { game.playAgain(); });
    const auto refresh = [action, &game] {
        setActionText(action, game.takesTurnsToBegin() ? tr("Next g&ame") : tr("Play &again"));
    };
    game.onChange(Timeline::PositionChanged, action, refresh);
    refresh();
    return action;
}

} // namespace wythoff
