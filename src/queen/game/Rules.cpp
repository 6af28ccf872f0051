#include "queen/game/Rules.h"

#include <algorithm>
#include <set>

namespace wythoff {
namespace {

bool wouldImitate(const Rules& rules, const Position& position, const Square& to)
{
    const std::optional<Ray> moves = rules.imitatingMoves(position);
    return moves && moves->indexOf(to);
}

bool needsPawns(const Rules& rules, const Square& queen)
{
    return rules.blocking && rules.blocking->pawns > 0 && rules.blocking->blockable.hasOption(queen);
}

std::optional<Objection> objectionToPawns(const Rules& rules, const Position& position, const Move& move)
{
    if (!position.pawnsDue)
        return Objection::PawnsNotDue;
    if (std::ssize(move.pawns) > rules.blocking->pawns)
        return Objection::TooManyPawns;
    std::set<Square> seen;
    for (const Square& pawn : move.pawns) {
        if (!rules.blocking->blockable.allows(position.queen(), pawn))
            return Objection::NotBlockable;
        if (!seen.insert(pawn).second)
            return Objection::PawnTwice;
    }
    return std::nullopt;
}

} // namespace

Position Rules::start(const std::vector<Square>& queens, int mover) const
{
    Position position;
    position.queens = queens;
    position.mover = mover;
    position.pawnsDue = needsPawns(*this, position.queen());
    return position;
}

double Rules::scale() const
{
    if (const FormulaMoves* formula = movement.formula())
        return formula->formula().scale();
    int largest = blocking ? blocking->pawns + 1 : 1;
    for (const Direction& direction : movement.directions()) {
        for (const Step first : direction.firsts)
            largest = std::max({largest, first.dx, first.dy});
    }
    return largest;
}

SquareSet Rules::options(const Position& position, int queen) const
{
    if (hasPlainTurns())
        return movement.options(position.queens[queen]);
    Rays rays = raysWithout(movement.options(position.queens[queen]).rays(), position.pawns);
    if (const std::optional<Ray> forbidden = imitatingMoves(position); forbidden && !mayImitate(position))
        removeRun(rays, forbidden->first, imitation->width);
    return rays;
}

std::optional<Ray> Rules::imitatingMoves(const Position& position) const
{
    const Square& queen = position.queen();
    if (!imitation || position.imitable == 0 || position.imitable > queen.larger())
        return std::nullopt;
    const Ray largerPile{queen, queen.x > queen.y ? Step{1, 0} : Step{0, 1}, queen.larger() + 1};
    return largerPile.slice(position.imitable, position.imitable + imitation->width);
}

bool Rules::mayImitate(const Position& position) const
{
    return imitation && position.imitations[position.mover] < imitation->allowedRun;
}

std::optional<Objection> Rules::objection(const Position& position, const Move& move) const
{
    if (isOver(position))
        return Objection::GameOver;
    if (move.setsPawns)
        return objectionToPawns(*this, position, move);
    if (position.pawnsDue)
        return Objection::PawnsDue;
    if (move.queen < 0 || move.queen >= std::ssize(position.queens))
        return Objection::NoSuchQueen;
    const Square& from = position.queens[move.queen];
    if (move.to == from)
        return Objection::TakesNothing;
    if (!movement.onBoard(move.to))
        return Objection::OffBoard;
    if (move.to.x > from.x || move.to.y > from.y)
        return Objection::Backwards;
    if (!movement.allows(from, move.to))
        return Objection::OutOfLine;
    if (std::find(position.pawns.begin(), position.pawns.end(), move.to) != position.pawns.end())
        return Objection::OnPawn;
    if (wouldImitate(*this, position, move.to) && !mayImitate(position))
        return Objection::Imitates;
    return std::nullopt;
}

Position Rules::after(const Position& position, const Move& move) const
{
    Position next = position;
    next.pawns = move.pawns;
    if (move.setsPawns) {
        next.pawnsDue = false;
        return next;
    }
    next.queens[move.queen] = move.to;
    next.mover = opponentOf(position.mover);
    next.pawnsDue = needsPawns(*this, move.to);
    if (imitation) {
        const Square& from = position.queen();
        int& run = next.imitations[position.mover];
        run = wouldImitate(*this, position, move.to) ? run + 1 : 0;
        const bool fromSmaller = move.to.x != from.x ? from.x <= from.y : from.y <= from.x;
        next.imitable = fromSmaller ? BigInt(from.smaller() - move.to.smaller()) : BigInt(0);
    }
    return next;
}

bool Rules::isOver(const Position& position) const
{
    if (!position.pawns.empty() || position.imitable != 0)
        return options(position).empty();
    return std::none_of(position.queens.begin(), position.queens.end(),
                        [&](const Square& queen) { return movement.hasOption(queen); });
}

int Rules::winner(const Position& position) const
{
    return misere ? position.mover : opponentOf(position.mover);
}

} // namespace wythoff
