#include "queen/solver/Judge.h"

#include "queen/solver/cold/ImitationSearch.h"

#include <algorithm>

namespace wythoff {

BigInt Wins::count() const
{
    BigInt total = 0;
    for (const SquareSet& squares : byQueen)
        total += squares.count();
    return total;
}

std::vector<Move> Wins::first(std::size_t most) const
{
    std::vector<Move> moves;
    for (int queen = 0; queen < std::ssize(byQueen); ++queen) {
        for (const Square& to : byQueen[queen].first(most - moves.size()))
            moves.push_back(Move::ofQueen(to, queen));
    }
    return moves;
}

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
        return heatIf(!coldOptions(position).empty());
    return fresh;
}

std::optional<int> Judge::winner(const Position& position) const
{
    const Heat known = heat(position);
    if (known == Heat::Unknown)
        return std::nullopt;
    return known == Heat::Hot ? position.mover : opponentOf(position.mover);
}

Wins Judge::wins(const Position& position) const
{
    Wins wins{std::vector<SquareSet>(position.queens.size())};
    if (position.queens.size() == 1) {
        if (m_solution->reach().covers(position.queen()))
            wins.byQueen[0] = m_rules->imitation ? winningImitationSquares(position) : coldOptions(position);
        return wins;
    }
    const int sum = nimSum(position).value_or(0);
    for (std::size_t queen = 0; sum != 0 && queen < position.queens.size(); ++queen)
        wins.byQueen[queen] =
            optionsOfValue(position.queens[queen], sum ^ m_grundy->at(position.queens[queen]));
    return wins;
}

std::vector<Move> Judge::winningActs(const Position& position) const
{
    if (!position.pawnsDue)
        return winningMoves(position, Wins::mostShown);
    if (heat(position) != Heat::Cold)
        return {};
    return {Move::ofPawns(m_solution->coldOptions(m_rules->movement, position.queen()))};
}

SquareSet Judge::coldOptions(const Position& position) const
{
    if (std::optional<SquareSet> wins = m_solution->winningSquares(position.queen()))
        return std::move(*wins);
    if (const FormulaMoves* formula = m_rules->movement.formula()) {
        SquareSet::Grid grid = formula->optionGrid(toCell(position.queen()));
        for (std::int64_t x = 0; x < grid.columns(); ++x) {
            const std::span<std::uint64_t> column = grid.column(x);
            std::transform(column.begin(), column.end(), m_solution->coldBits(x).begin(), column.begin(),
                           std::bit_and());
        }
        return SquareSet(std::move(grid));
    }
    std::vector<Square> squares = m_solution->coldOptions(m_rules->movement, position.queen());
    std::erase_if(squares, [&](const Square& to) {
        return std::find(position.pawns.begin(), position.pawns.end(), to) != position.pawns.end();
    });
    return SquareSet::of(std::move(squares));
}

SquareSet Judge::optionsOfValue(const Square& queen, int value) const
{
    const auto hasValue = [&](Cell cell) { return m_grundy->at(cell.x, cell.y) == value; };
    if (const FormulaMoves* formula = m_rules->movement.formula()) {
        SquareSet::Grid grid = formula->optionGrid(toCell(queen));
        grid.keepIf(hasValue);
        return SquareSet(std::move(grid));
    }
    std::vector<Square> squares;
    m_rules->movement.forEachOption(toCell(queen), [&](Cell to) {
        if (hasValue(to))
            squares.push_back(to.square());
    });
    std::sort(squares.begin(), squares.end());
    return SquareSet::of(std::move(squares));
}

SquareSet Judge::winningImitationSquares(const Position& position) const
{
    ImitationSearch search(*m_rules->imitation, *m_solution);
    std::vector<Square> squares = search.promisingMoves(position.queen());
    std::erase_if(squares, [&](const Square& to) {
        const Move move = Move::ofQueen(to);
        return m_rules->objection(position, move) || search.moverWins(m_rules->after(position, move));
    });
    return SquareSet::of(std::move(squares));
}

} // namespace wythoff
