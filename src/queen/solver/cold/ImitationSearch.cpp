#include "queen/solver/cold/ImitationSearch.h"

#include <algorithm>

namespace wythoff {
namespace {

/// A larger pile above this is so far from every cold square that its exact size changes nothing.
constexpr std::int64_t farPile = std::int64_t{1} << 50;

Cell ordered(const Square& square)
{
    return {toMachine(square.smaller()), clampToMachine(square.larger(), 0, farPile)};
}

} // namespace

ImitationSearch::ImitationSearch(const Imitation& imitation, const Solution& solution)
    : m_imitation(imitation), m_solution(solution)
{
}

std::int64_t ImitationSearch::partnerOf(std::int64_t pile)
{
    const auto entry = m_partners.try_emplace(pile);
    if (entry.second)
        entry.first->second =
            toMachine(m_solution.coldIn({{big(pile), 0}, {big(pile), big(farPile)}}).front().y);
    return entry.first->second;
}

// The pairs' differences are m⌊n/p⌋, so one block of p pairs lies within m of the cell's diagonal.
const std::vector<std::int64_t>& ImitationSearch::promisingSmallerPiles(Cell cell)
{
    const auto entry = m_promising.try_emplace({cell.x, cell.y});
    std::vector<std::int64_t>& piles = entry.first->second;
    if (!entry.second)
        return piles;

    const std::int64_t before = toMachine(m_solution.pairsBefore(big(cell.x)));
    const auto pairAt = [&](std::int64_t number) { return toCell(m_solution.pair(big(number))); };
    const int blockSize = m_imitation.allowedRun + 1;
    const std::int64_t first = (cell.y - cell.x) / m_imitation.width * blockSize;
    std::vector<Cell> block(std::clamp<std::int64_t>(before - first, 0, blockSize));
    if (!block.empty())
        m_solution.machinePairs(first, block);
    for (auto pair = block.rbegin(); pair != block.rend(); ++pair)
        piles.push_back(pair->x);

    std::int64_t low = 0; // The pair in the cell's row, if it lies to the left.
    for (std::int64_t high = before; low < high;) {
        const std::int64_t middle = (low + high) / 2;
        if (pairAt(middle).y < cell.y)
            low = middle + 1;
        else
            high = middle;
    }
    if (low < before && pairAt(low).y == cell.y)
        piles.push_back(pairAt(low).x);
    return piles;
}

bool ImitationSearch::winsFromSmallerPile(Cell cell, int opponentRun)
{
    const std::tuple key{cell.x, cell.y, opponentRun};
    if (const auto known = m_wins.find(key); known != m_wins.end())
        return known->second;
    const std::vector<std::int64_t>& piles = promisingSmallerPiles(cell);
    return m_wins[key] = std::any_of(piles.begin(), piles.end(), [&](std::int64_t pile) {
               return !winsAfterSmallerPileMove({pile, cell.y}, cell.x - pile, opponentRun);
           });
}

bool ImitationSearch::winsAfterSmallerPileMove(Cell cell, std::int64_t taken, int ownRun)
{
    const std::int64_t partner = partnerOf(cell.x);
    const std::int64_t reply = cell.y - partner;
    if (reply <= 0)
        return reply < 0; // A hot square whose win lies in the smaller pile, which nothing forbids.
    if (reply < taken || reply >= taken + m_imitation.width)
        return true;
    const Cell cold{std::min(cell.x, partner), std::max(cell.x, partner)};
    return (ownRun < m_imitation.allowedRun && !winsFromSmallerPile(cold, ownRun + 1)) ||
           winsFromSmallerPile(cell, 0);
}

bool ImitationSearch::moverWins(const Position& position)
{
    const Square& queen = position.queen();
    Cell cell = ordered(queen);
    if (position.imitable > 0) {
        // Shrinking a far pile must keep the reply as far from the imitation as it was.
        const BigInt taken = position.imitable - (queen.larger() - big(cell.y));
        return winsAfterSmallerPileMove(cell, clampToMachine(taken, -farPile, 2 * farPile),
                                        position.imitations[position.mover]);
    }
    return m_solution.heat(queen) == Heat::Hot ||
           winsFromSmallerPile(cell, position.imitations[opponentOf(position.mover)]);
}

std::vector<Square> ImitationSearch::promisingMoves(const Square& queen)
{
    const Square upper = queen.upper();
    std::vector<Square> squares{{upper.x, big(partnerOf(toMachine(upper.x)))}};
    for (const std::int64_t pile : promisingSmallerPiles(ordered(queen)))
        squares.push_back({big(pile), upper.y});
    for (std::size_t i = squares.size(); i-- > 0;) // Rules::objection drops the wrong orientation.
        squares.push_back(squares[i].mirrored());
    std::sort(squares.begin(), squares.end());
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    return squares;
}

} // namespace wythoff
