#include "queen/text/MoveText.h"

#include "queen/text/SquareText.h"

#include <QCoreApplication>

namespace wythoff {
namespace {

struct MoveWords {
    Q_DECLARE_TR_FUNCTIONS(MoveWords)
};

} // namespace

QString squaresText(const std::vector<Square>& squares)
{
    constexpr std::size_t mostListed = 4;
    QStringList items;
    for (std::size_t i = 0; i < std::min(squares.size(), mostListed); ++i)
        items << shortText(squares[i]);
    return items.join(u' ') + (squares.size() > mostListed ? QStringLiteral(" …") : QString());
}

QString objectionText(Objection objection, const Rules& rules, const Position& position, const Move& move)
{
    switch (objection) {
    case Objection::GameOver:
        return MoveWords::tr("The game is over.");
    case Objection::NoSuchQueen:
        return MoveWords::tr("There is no such queen.");
    case Objection::TakesNothing:
        return MoveWords::tr("Taking nothing is no move: the queen must leave her square.");
    case Objection::OffBoard:
        return MoveWords::tr("%1 is off the board.").arg(shortText(move.to));
    case Objection::Backwards:
        return MoveWords::tr("The queen cannot move right or up: piles only shrink.");
    case Objection::OutOfLine: {
        const Square& from = position.queens[move.queen];
        return (rules.movement == Movement::queen()
                    ? MoveWords::tr(
                          "That takes %1 from x and %2 from y. Take from one pile, or equally from both.")
                    : MoveWords::tr("That takes %1 from x and %2 from y, which this rule does not allow."))
            .arg(shortText(BigInt(from.x - move.to.x)), shortText(BigInt(from.y - move.to.y)));
    }
    case Objection::OnPawn:
        return MoveWords::tr("A pawn blocks %1: the queen may pass over it, but not land there.")
            .arg(shortText(move.to));
    case Objection::Imitates:
        return MoveWords::tr("That would imitate the last move once too often.");
    case Objection::PawnsDue:
        return MoveWords::tr("The pawns must be set before the queen moves.");
    case Objection::PawnsNotDue:
        return MoveWords::tr("No pawns may be set now.");
    case Objection::TooManyPawns:
        return MoveWords::tr("Only %n pawn(s) may be set.", nullptr, rules.blocking->pawns);
    case Objection::NotBlockable:
        return MoveWords::tr("A pawn must stand on a move that this rule lets you block.");
    case Objection::PawnTwice:
        return MoveWords::tr("Two pawns cannot share a square.");
    }
    return {};
}

QString moveText(const Position& position, const Move& move)
{
    if (move.setsPawns)
        return move.pawns.empty() ? MoveWords::tr("no pawns")
                                  : MoveWords::tr("pawns on %1").arg(squaresText(move.pawns));
    return leftToRight(shortText(position.queens[move.queen]) + " → " + shortText(move.to));
}

QString queensText(const Position& position)
{
    return squaresText(position.queens);
}

QString movesText(const Position& position, const Wins& wins)
{
    QStringList parts;
    for (std::size_t queen = 0; queen < wins.byQueen.size(); ++queen) {
        const SquareSet& squares = wins.byQueen[queen];
        QString targets = alternativesText(squares.first(mostAlternatives), squares.count());
        if (position.queens.size() == 1)
            return targets;
        if (!squares.empty())
            parts << MoveWords::tr("%1 to %2").arg(shortText(position.queens[queen]), targets);
    }
    return parts.join(QStringLiteral("; "));
}

QString winningActsText(const Judge& judge, const Position& position)
{
    return position.pawnsDue ? moveText(position, judge.winningActs(position).at(0))
                             : movesText(position, judge.wins(position));
}

QString heatText(Heat heat)
{
    if (heat == Heat::Unknown)
        return MoveWords::tr("not known");
    return heat == Heat::Cold ? MoveWords::tr("cold") : MoveWords::tr("hot");
}

} // namespace wythoff
