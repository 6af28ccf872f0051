#include "queen/solver/cold/BlockingSolution.h"

#include "queen/solver/cold/BeattyChain.h"
#include "queen/solver/cold/ChainSolution.h"

#include <algorithm>

namespace wythoff {
namespace {

Square doubledPlusTwo(const Square& square)
{
    return {2 * square.x + 2, 2 * square.y + 2};
}

/// The squares that doubledPlusTwo takes into the region.
Region halved(const Region& region)
{
    const auto low = [](const BigInt& value) { return std::max<BigInt>(0, ceilDiv(value - 2, 2)); };
    return {{low(region.low.x), low(region.low.y)},
            {floorDiv(region.high.x - 2, 2), floorDiv(region.high.y - 2, 2)}};
}

} // namespace

BlockingSolution::BlockingSolution(int pawns) : Solution({}), m_pawns(pawns)
{
    if (pawns == 2) {
        setBeams({{Slope::fromDouble(2), 1, true}});
        return;
    }
    m_wythoff = std::make_shared<ChainSolution>(std::make_unique<BeattyChain>(1, 1), Slope::golden());
    const double share = 1 / (1 + 2 * Slope::golden().value());
    setBeams({{Slope::golden(), share, true}, {Slope::fromDouble(2), 1 - share, true}});
}

Rays BlockingSolution::linesIn(const Region& region) const
{
    const BigInt far = std::max<BigInt>(region.high.larger(), 0);
    Rays rays{Ray{{0, 0}, {}, 1}.within(region)};
    for (int offset = 1; offset <= m_pawns; ++offset) {
        const Square end{far, 2 * far + offset};
        rays.push_back(Ray{end, {1, 2}, far + 1}.within(region));
        rays.push_back(Ray{end.mirrored(), {2, 1}, far + 1}.within(region));
    }
    return rays;
}

std::vector<Square> BlockingSolution::collect(const Region& region) const
{
    std::vector<Square> squares = m_wythoff ? m_wythoff->coldIn(halved(region)) : std::vector<Square>();
    std::transform(squares.begin(), squares.end(), squares.begin(), doubledPlusTwo);
    for (const Ray& ray : linesIn(region)) {
        for (BigInt index = 0; index < ray.count; ++index)
            squares.push_back(ray.at(index));
    }
    return squares;
}

std::vector<Square> BlockingSolution::coldCandidates(const Movement& /*movement*/, const Square& from) const
{
    const BigInt gap = from.larger() - from.smaller();
    std::vector<Square> diagonal{{0, 0}};
    for (int offset = 1; offset <= m_pawns; ++offset)
        diagonal.push_back({gap - offset, 2 * gap - offset});
    if (m_wythoff)
        diagonal.push_back(doubledPlusTwo(m_wythoff->pair(gap / 2)));
    std::vector<Square> squares = collect({{from.x, 0}, from});
    for (const Square& square : collect({{0, from.y}, from}))
        squares.push_back(square);
    for (const Square& square : diagonal)
        squares.push_back(from.x <= from.y ? square : square.mirrored());
    return squares;
}

Sighting BlockingSolution::sight(const Region& region) const
{
    constexpr int mostSpots = 1000;
    Sighting sighting;
    const Region half = halved(region);
    if (m_wythoff && half.width() > mostSpots) // Then its place is right to within a pixel.
        sighting = m_wythoff->sight(half);
    for (const Square& square :
         m_wythoff&& half.width() <= mostSpots ? m_wythoff->coldIn(half) : std::vector<Square>())
        sighting.spots.push_back(spotIn(region, doubledPlusTwo(square)));
    for (const Ray& ray : linesIn(region)) {
        if (ray.count > mostSpots)
            sighting.trails.push_back({spotIn(region, ray.first), spotIn(region, ray.at(ray.count - 1))});
        for (int index = 0; ray.count <= mostSpots && index < ray.count; ++index)
            sighting.spots.push_back(spotIn(region, ray.at(index)));
    }
    return sighting;
}

BigInt BlockingSolution::pairsBefore(const BigInt& x) const
{
    if (x <= 0)
        return 0;
    return 1 + m_pawns * x + (m_wythoff ? m_wythoff->pairsBefore((x - 1) / 2) : BigInt(0));
}

std::vector<Square> BlockingSolution::pairs(const BigInt& first, int count) const
{
    // The pairs are spread so evenly that their density far out finds the column to within this.
    constexpr int slack = 4;
    const BigInt far = 8 * first + 100;
    const BigInt left = std::max<BigInt>(0, first * far / pairsBefore(far) - slack);
    const BigInt right = left + count + 2 * slack;
    std::vector<Square> squares = coldIn({{left, left}, {right, 2 * right + 2}});
    std::erase_if(squares, [](const Square& square) { return square.x > square.y; });
    const auto begin = squares.begin() + toMachine(first - pairsBefore(left));
    return {begin, begin + count};
}

bool BlockingSolution::machinePairs(std::int64_t first, std::span<Cell> out) const
{
    if (first > std::int64_t{1} << 44)
        return false;
    const std::vector<Square> squares = pairs(big(first), static_cast<int>(out.size()));
    std::transform(squares.begin(), squares.end(), out.begin(), toCell);
    return true;
}

} // namespace wythoff
