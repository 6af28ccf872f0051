#include "queen/solver/proof/ProvedSolution.h"

#include "queen/game/automata/MoveTargets.h"
#include "queen/solver/cold/BeamEstimate.h"
#include "queen/solver/cold/TableSolution.h"
#include "queen/solver/proof/ColdCheck.h"

#include <algorithm>

namespace wythoff {

namespace {

Automaton mirrorImage(const Automaton& squares, int radix, Budget& budget)
{
    Automaton mirrored = squares;
    for (int entry = 0; entry < std::ssize(squares.table); ++entry)
        mirrored.table[entry] =
            squares.next(entry / squares.letters, entry % radix * radix + entry / radix % radix);
    return minimised(mirrored, budget);
}

} // namespace

ProvedSolution::ProvedSolution(std::shared_ptr<const Proof> proof, const Rules& rules,
                               const std::vector<Beam>& known, Budget& budget, Progress& progress)
    : Solution({Reach::Shape::Box, powerOfTen(windowLimits.formulaDigits + 20)}), m_proof(std::move(proof)),
      m_places(*m_proof->places), m_squares(m_proof->squares, m_places),
      m_wins(joined(
          restricted(allMoves(m_places, budget), LinearRule::of(rules).value().moves, m_places, budget),
          Joining::Both, m_proof->squares, budget)),
      m_upper(m_proof->squares, m_places, budget)
{
    if (const Automaton mirrored = mirrorImage(m_proof->squares, m_places.radix(), budget);
        mirrored != m_proof->squares)
        m_lower.emplace(mirrored, m_places, budget);
    // A box far out that holds many more squares than it has columns.
    const int length = m_places.lengthOf(powerOfTen(30));
    m_fillsAreas = m_squares.countBefore(m_places.place(length) - 1, 0) > 1000 * m_places.place(length);
    setBeams(known.empty() ? findBeams(rules.scale(), progress) : known);
}

std::vector<Beam> ProvedSolution::findBeams(double scale, Progress& progress) const
{
    for (const bool isSteep : {true, false}) {
        if (m_upper.followLine(isSteep) && (!m_lower || m_lower->followLine(isSteep)))
            return {{isSteep
                         ? Slope::fromSurd(m_places.a(), m_places.a() * m_places.a() + 4 * m_places.b(), 2)
                         : Slope::fromDouble(1),
                     1, true}};
    }
    if (m_fillsAreas)
        return {};
    if (!m_lower && !m_upper.columns() && pairsBefore(big(usualBeamRange)) <= big(2 * usualBeamRange))
        return estimateBeams(*this, usualBeamRange, scale, progress);
    constexpr std::size_t words = usualBeamSide / 64;
    std::vector<std::uint64_t> bits(usualBeamSide * words);
    for (const Cell cell : m_squares.walkTo(usualBeamSide).cellsIn(cornerBox(usualBeamSide)))
        bits[cell.x * words + cell.y / 64] |= std::uint64_t{1} << cell.y % 64;
    TableSolution table(usualBeamSide, std::move(bits), 0, progress);
    table.findBeamsOnEachSide(scale);
    return table.beams();
}

bool ProvedSolution::isCold(const Square& square) const
{
    return m_proof->squares.accepts(m_places.wordOf(square));
}

std::optional<SquareSet> ProvedSolution::winningSquares(const Square& from) const
{
    constexpr int mostListed = 8;
    const SquareSet wins(std::make_shared<MoveTargets>(m_wins, m_places, from));
    return wins.count() <= mostListed ? SquareSet::of(wins.first(mostListed)) : wins;
}

std::vector<Square> ProvedSolution::coldCandidates(const Movement& /*movement*/, const Square& from) const
{
    constexpr std::size_t mostListed = 10'000;
    return winningSquares(from).value().first(mostListed);
}

std::vector<Square> ProvedSolution::collect(const Region& region) const
{
    const Region known{region.low,
                       {std::min(region.high.x, reach().bound), std::min(region.high.y, reach().bound)}};
    return m_squares.walkTo(known.high.larger()).squaresIn(known);
}

Sighting ProvedSolution::sight(const Region& region) const
{
    constexpr std::size_t mostSpots = 40'000;
    return m_squares.walkTo(std::min(region.high.larger(), reach().bound)).sight(region, mostSpots);
}

Square ProvedSolution::lowerPair(const BigInt& number) const
{
    const bool isThere = m_lower && (!m_lower->columns() || number < m_lower->before(*m_lower->columns()));
    return !m_lower  ? pair(number).mirrored()
           : isThere ? m_lower->pairs(number, 1).front().mirrored()
                     : pair(number);
}

int ProvedSolution::lookupsPerFrame(const BigInt& size) const
{
    return std::max(4, 20'000 / (m_places.lengthOf(size) + 1));
}

} // namespace wythoff
