#include "queen/solver/cold/PartnerSolution.h"

#include "queen/solver/cold/BeamEstimate.h"

#include <algorithm>
#include <bit>

namespace wythoff {
namespace {

constexpr std::int64_t columnsPerBlock = 64;
/// Above every stored number, and far from overflow.
constexpr std::int64_t beyondPartners = std::int64_t{1} << 50;

} // namespace

PartnerSolution::PartnerSolution(std::vector<std::uint32_t> partners, const std::optional<Slope>& provedSlope)
    : StoredSolution({Reach::Shape::Strips, big(std::ssize(partners) - 1)}), m_partners(std::move(partners))
{
    std::uint32_t count = 0;
    for (std::int64_t x = 0; x <= columns(); ++x) {
        if (x % columnsPerBlock == 0)
            m_pairsBeforeBlock.push_back(count);
        count += x < columns() && m_partners[x] >= x ? 1 : 0;
    }
    if (provedSlope)
        setBeams({{*provedSlope, 1, true}});
}

void PartnerSolution::findBeams(double scale, Progress& progress)
{
    if (beams().empty() && columns() > usualBeamRange)
        setBeams(estimateBeams(*this, usualBeamRange, scale, progress));
}

bool PartnerSolution::isCold(const Square& square) const
{
    return square.larger() == m_partners[toMachine(square.smaller())];
}

BigInt PartnerSolution::pairsBefore(const BigInt& x) const
{
    const std::int64_t end = clampToMachine(x, 0, columns());
    std::int64_t count = m_pairsBeforeBlock[end / columnsPerBlock];
    for (std::int64_t column = end - end % columnsPerBlock; column < end; ++column)
        count += m_partners[column] >= column ? 1 : 0;
    return big(count);
}

bool PartnerSolution::machinePairs(std::int64_t first, std::span<Cell> out) const
{
    const auto block = std::upper_bound(m_pairsBeforeBlock.begin(), m_pairsBeforeBlock.end(), first) - 1;
    std::int64_t index = *block - first;
    for (std::int64_t x = (block - m_pairsBeforeBlock.begin()) * columnsPerBlock;
         index < std::ssize(out) && x < columns(); ++x) {
        if (m_partners[x] >= x && index++ >= 0)
            out[index - 1] = {x, m_partners[x]};
    }
    return true;
}

/// The ray's columns must be solved.
void PartnerSolution::addColdOn(const Ray& ray, std::vector<Square>& squares) const
{
    std::int64_t x = toMachine(ray.first.x);
    if (ray.step.dx == 0) {
        squares.push_back(Cell{x, m_partners[x]}.square());
        return;
    }
    std::int64_t y = clampToMachine(ray.first.y, 0, beyondPartners);
    for (; x >= 0 && y >= 0; x -= ray.step.dx, y -= ray.step.dy) {
        if (m_partners[x] == y)
            squares.push_back(Cell{x, y}.square());
    }
}

std::vector<Square> PartnerSolution::coldCandidates(const Movement& movement, const Square& from) const
{
    std::vector<Square> squares;
    const SquareSet options = movement.options(from.upper());
    for (const Ray& ray : options.rays()) {
        if (ray.step.dy == 0 && ray.first.y < big(columns())) // A row is its column's mirror image.
            squares.push_back({m_partners[toMachine(ray.first.y)], ray.first.y});
        else
            addColdOn(ray, squares);
    }
    if (from.x > from.y) {
        for (Square& square : squares)
            square.x.swap(square.y);
    }
    return squares;
}

template <typename Visit>
void PartnerSolution::forEachPairIn(const Region& region, std::int64_t mostColumns, Visit visit) const
{
    const std::int64_t begin = clampToMachine(region.low.x, 0, columns());
    const std::int64_t end = clampToMachine(region.high.x + 1, 0, columns());
    const std::int64_t bottom = clampToMachine(region.low.y, 0, beyondPartners);
    const std::int64_t top = clampToMachine(region.high.y, -1, beyondPartners);
    // The same columns are drawn while the view pans, so nothing flickers; an odd stride sees both parities.
    const std::int64_t stride =
        static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>((end - begin) / mostColumns))) |
        1;
    for (std::int64_t x = (begin + stride - 1) / stride * stride; x < end; x += stride) {
        const std::int64_t y = m_partners[x];
        if (y >= x && y >= bottom && y <= top)
            visit(Cell{x, y});
    }
}

std::vector<Square> PartnerSolution::collect(const Region& region) const
{
    std::vector<Square> squares;
    // A thin strip is read across, never along.
    const bool isFlat = region.height() < region.width();
    if (const Region strip = isFlat ? region.mirrored() : region; strip.high.x < big(columns())) {
        for (std::int64_t x = clampToMachine(strip.low.x, 0, columns());
             x <= clampToMachine(strip.high.x, -1, columns()); ++x) {
            if (strip.low.y <= m_partners[x] && m_partners[x] <= strip.high.y)
                squares.push_back((isFlat ? Cell{m_partners[x], x} : Cell{x, m_partners[x]}).square());
        }
        return squares;
    }
    forEachPairIn(region, beyondPartners, [&](Cell cell) { squares.push_back(cell.square()); });
    forEachPairIn(region.mirrored(), beyondPartners,
                  [&](Cell cell) { squares.push_back(cell.square().mirrored()); });
    return squares;
}

Sighting PartnerSolution::sight(const Region& region) const
{
    constexpr std::int64_t mostColumns = 4096;
    Sighting sighting;
    const Spot corner = spotIn(region, {0, 0});
    const Spot unit{quotient(1, region.width()), quotient(1, region.height())};
    const auto add = [&](std::int64_t x, std::int64_t y) {
        sighting.spots.push_back(
            {corner.u + static_cast<double>(x) * unit.u, corner.v + static_cast<double>(y) * unit.v});
    };
    forEachPairIn(region, mostColumns, [&](Cell cell) { add(cell.x, cell.y); });
    forEachPairIn(region.mirrored(), mostColumns, [&](Cell cell) { add(cell.y, cell.x); });
    for (const bool isLower : {false, true}) {
        const Region upper = isLower ? region.mirrored() : region;
        if (std::min<BigInt>(upper.high.x + 1, big(columns())) - upper.low.x < big(2 * mostColumns))
            continue;
        sighting.isThinned = true;
        for (const Beam& beam : beams()) {
            for (const std::int64_t number :
                 membersAmong(beam, pairsBefore(upper.low.x), pairsBefore(upper.high.x + 1), 512)) {
                if (const Square square = pair(big(number)); upper.contains(square))
                    sighting.spots.push_back(spotIn(region, isLower ? square.mirrored() : square));
            }
        }
    }
    return sighting;
}

} // namespace wythoff
