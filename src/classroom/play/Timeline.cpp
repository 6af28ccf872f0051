#include "classroom/play/Timeline.h"

#include "common/text/NumberText.h"

namespace wythoff {

int Timeline::personsTurn(int direction) const
{
    const std::array<bool, 2>& isComputer = players().isComputer;
    int index = cursor() + direction;
    while (index >= 0 && index < length() && isComputer[0] != isComputer[1] && isComputer.at(actor(index)))
        index += direction;
    return index;
}

void Timeline::undo()
{
    if (personsTurn(-1) >= 0)
        goTo(personsTurn(-1));
    else if (const std::function<void()> wayBack = std::exchange(m_wayBack, {}))
        wayBack();
}

QString Timeline::headline() const
{
    if (isOver() && !winner())
        return tr("A draw");
    const int side = isOver() ? winner().value() : actor(cursor());
    if (isOver() && players().areTwoPeople() && !match().names.at(side).isEmpty())
        return tr("Winner: %1").arg(sideName(side)); // A team's name may be plural.
    if (!players().isYou(side))
        return (isOver() ? tr("%1 wins") : tr("%1 to move")).arg(sideName(side));
    return isOver()               ? tr("You win!")
           : role(side).isEmpty() ? tr("Your move")
                                  : tr("Your move, as %1").arg(role(side));
}

std::optional<Skill> Timeline::suggestedSkill() const
{
    const std::array<bool, 2>& isComputer = players().isComputer;
    if (!isOver() || !winner() || length() == 0 || isComputer[0] == isComputer[1])
        return std::nullopt;
    const auto skill =
        static_cast<Skill>(static_cast<int>(players().skill) + (isComputer.at(*winner()) ? -1 : 1));
    return skill >= Skill::Beginner && skill <= Skill::Perfect ? std::optional(skill) : std::nullopt;
}

std::array<int, 2> Timeline::score() const
{
    std::array<int, 2> wins = match().earlierWins;
    if (const std::optional<int> side = winner(); side && length() > 0)
        ++wins.at(*side);
    return wins;
}

QString Timeline::scoreText() const
{
    const std::array<int, 2> wins = score();
    return leftToRight(QStringLiteral("%1 : %2").arg(wins[0]).arg(wins[1]));
}

Match Timeline::matchCarriedTo(const Players& next) const
{
    return {match().names, players().areTwoPeople() && next.areTwoPeople() ? score() : std::array{0, 0}};
}

} // namespace wythoff
