#include "queen/solver/Judge.h"

#include "queen/solver/cold/ImitationSearch.h"

#include <algorithm>

namespace wythoff {

Judge::Judge(Rules rules, SolutionPtr solution, GrundyPtr grundy)
    : m_rules(std::make_shared<const Rules>(std::move(rules))), m_solution(std::move(solution)),
      m_grundy(std::move(grundy))
{
}

std::optional<int> Judge::nimSum(const Position& position) const
{
    int sum = 0;
    for (const Square& queen : position.queens) {
        if (!m_grundy || !m_grundy->covers(queen))
            return std::nullopt;
        sum ^= m_grundy->at(queen);
    }
    return sum;
}

Heat Judge::heat(const Position& position) const
{
    const auto heatIf = [](bool wins) { return wins ? Heat::Hot : Heat::Cold; };
    if (position.queens.size() > 1) {
        const std::optional<int> sum = nimSum(position);
        return sum ? heatIf(*sum != 0) : Heat::Unknown;
    }
    const Heat fresh = m_solution->heat(position.queen());
    if (fresh == Heat::Unknown)
        return fresh;
    if (m_rules->imitation)
        return heatIf(ImitationSearch(*m_rules->imitation, *m_solution).moverWins(position));
    if (m_rules->blocking && !position.pawnsDue)
        return heatIf(!winningMoves(position).empty());
    return fresh;
}

std::optional<int> Judge::winner(const Position& position) const
{
    const Heat known = heat(position);
    if (known == Heat::Unknown)
        return std::nullopt;
    return known == Heat::Hot ? position.mover : opponentOf(position.mover);
}

std::vector<Move> Judge::winningMoves(const Position& position) const
{
    if (position.queens.size() > 1)
        return winningSumMoves(position);
    if (m_rules->imitation)
        return winningImitationMoves(position);
    std::vector<Move> moves;
    for (const Square& to : m_solution->coldOptions(m_rules->movement, position.queen())) {
        if (std::find(position.pawns.begin(), position.pawns.end(), to) == position.pawns.end())
            moves.push_back(Move::ofQueen(to));
    }
    return moves;
}

std::vector<Move> Judge::winningActs(const Position& position) const
{
    if (!position.pawnsDue)
        return winningMoves(position);
    if (heat(position) != Heat::Cold)
        return {};
    return {Move::ofPawns(m_solution->coldOptions(m_rules->movement, position.queen()))};
}

std::vector<Move> Judge::winningSumMoves(const Position& position) const
{
    std::vector<Move> moves;
    const int sum = nimSum(position).value_or(0);
    for (int queen = 0; sum != 0 && queen < std::ssize(position.queens); ++queen) {
        const int wanted = sum ^ m_grundy->at(position.queens[queen]);
        const std::ptrdiff_t begin = std::ssize(moves);
        m_rules->movement.forEachOption(toCell(position.queens[queen]), [&](Cell to) {
            if (m_grundy->at(to.x, to.y) == wanted)
                moves.push_back(Move::ofQueen(to.square(), queen));
        });
        std::sort(moves.begin() + begin, moves.end(),
                  [](const Move& a, const Move& b) { return a.to < b.to; });
    }
    return moves;
}

std::vector<Move> Judge::winningImitationMoves(const Position& position) const
{
    std::vector<Move> moves;
    if (!m_solution->reach().covers(position.queen()))
        return moves;
    ImitationSearch search(*m_rules->imitation, *m_solution);
    for (const Square& to : search.promisingMoves(position.queen())) {
        const Move move = Move::ofQueen(to);
        if (!m_rules->objection(position, move) && !search.moverWins(m_rules->after(position, move)))
            moves.push_back(move);
    }
    return moves;
}

} // namespace wythoff
