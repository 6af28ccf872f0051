#include "queen/solver/cold/ChainSolution.h"

#include <algorithm>

namespace wythoff {

ChainSolution::ChainSolution(std::unique_ptr<const Chain> chain, const Slope& slope, ChainSelection selection,
                             const Reach& reach)
    : Solution(reach), m_chain(std::move(chain)), m_selection(std::move(selection))
{
    setBeams({{slope, 1, true}});
}

int ChainSolution::firstOn(Side side) const
{
    return side == Side::Upper ? m_selection.upperFirst : m_selection.lowerFirst;
}

BigInt ChainSolution::selectedBelow(Side side, const BigInt& chainCount) const
{
    return std::max<BigInt>(0, ceilDiv(chainCount - firstOn(side), m_selection.stride));
}

ChainSolution::Run ChainSolution::runIn(Side side, Region region) const
{
    if (side == Side::Lower)
        region = region.mirrored();
    if (reach().shape == Reach::Shape::Box)
        region.high = {std::min(region.high.x, reach().bound), std::min(region.high.y, reach().bound)};
    if (region.isEmpty())
        return {0, 0};
    const BigInt begin = std::max(m_chain->smallerBelow(region.low.x), m_chain->largerBelow(region.low.y));
    const BigInt end =
        std::min(m_chain->smallerBelow(region.high.x + 1), m_chain->largerBelow(region.high.y + 1));
    const BigInt first = selectedBelow(side, begin);
    return {first, std::max<BigInt>(0, selectedBelow(side, end) - first)};
}

std::vector<Square> ChainSolution::squaresOn(Side side, const BigInt& first, int count) const
{
    const int stride = m_selection.stride;
    const BigInt n = first * stride + firstOn(side);
    BigInt gap = n * m_chain->gap();
    std::vector<Square> squares;
    squares.reserve(count);
    for (BigInt& term : m_chain->terms(n, count, stride)) {
        BigInt partner = term + gap;
        if (side == Side::Lower)
            term.swap(partner);
        squares.push_back({std::move(term), std::move(partner)});
        gap += stride * m_chain->gap();
    }
    return squares;
}

std::vector<Square> ChainSolution::headSquares() const
{
    std::vector<Square> squares = m_selection.head;
    for (const Square& square : m_selection.head)
        squares.push_back(square.mirrored());
    return squares;
}

void ChainSolution::addSelected(const Chain::Link& link, std::vector<Square>& squares) const
{
    const Square upper{link.a, link.a + link.n * m_chain->gap()};
    for (const Side side : {Side::Upper, Side::Lower}) {
        if (link.n >= firstOn(side) && floorMod(link.n - firstOn(side), m_selection.stride) == 0)
            squares.push_back(side == Side::Upper ? upper : upper.mirrored());
    }
}

bool ChainSolution::isCold(const Square& square) const
{
    std::vector<Square> squares = headSquares();
    for (const Chain::Link& link : m_chain->holding(square.smaller(), square.smaller()))
        addSelected(link, squares);
    return std::find(squares.begin(), squares.end(), square) != squares.end();
}

void ChainSolution::addCrossings(Step slide, const Square& from, std::vector<Square>& squares) const
{
    constexpr int slack = 3;
    // So far out that its direction is the beam's, to within a fraction of a square.
    const Square far = pair(1000 * (from.larger() + 1));
    for (const Square& beam : {far, far.mirrored()}) {
        const BigInt crossing = (from.y * beam.x - from.x * beam.y) / (slide.dy * beam.x - slide.dx * beam.y);
        for (BigInt steps = crossing - slack; steps <= crossing + slack; ++steps) {
            if (const Square square{from.x - steps * slide.dx, from.y - steps * slide.dy};
                steps > 0 && square.smaller() >= 0 && isCold(square))
                squares.push_back(square);
        }
    }
}

std::vector<Square> ChainSolution::coldCandidates(const Movement& movement, const Square& from) const
{
    std::vector<Square> squares = headSquares();
    for (const Direction& direction : movement.directions()) {
        const Step step = direction.step;
        if (step.dx != step.dy && step.dx > 0 && step.dy > 0) {
            addCrossings(step, from, squares);
            continue;
        }
        int spread = 0; // How far the direction's lines lie from the one through the square.
        for (const Step first : direction.firsts) {
            const int offset = step.dy == 0 ? first.dy : step.dx == 0 ? first.dx : first.dx - first.dy;
            spread = std::max(spread, std::abs(offset));
        }
        if (step.dx == 0 || step.dy == 0) {
            const BigInt& line = step.dy == 0 ? from.y : from.x;
            for (const Chain::Link& link : m_chain->holding(line - spread, line))
                addSelected(link, squares);
            continue;
        }
        const BigInt gap = abs(from.y - from.x);
        BigInt n = std::max<BigInt>(0, ceilDiv(gap - spread, m_chain->gap()));
        BigInt end = (gap + spread) / m_chain->gap() + 1;
        if (const std::optional<BigInt> known = pairCount())
            end = std::min(end, *known);
        for (BigInt& term : m_chain->terms(n, static_cast<int>(clampToMachine(end - n, 0, 1 << 30)), 1))
            addSelected({n++, std::move(term)}, squares);
    }
    return squares;
}

std::vector<Square> ChainSolution::collect(const Region& region) const
{
    std::vector<Square> squares = headSquares();
    std::erase_if(squares, [&](const Square& square) { return !region.contains(square); });
    for (const Side side : {Side::Upper, Side::Lower}) {
        const Run run = runIn(side, region);
        for (Square& square : squaresOn(side, run.first, static_cast<int>(toMachine(run.count))))
            squares.push_back(std::move(square));
    }
    return squares;
}

Sighting ChainSolution::sight(const Region& region) const
{
    constexpr int mostSpots = 1000;

    Sighting sighting;
    const BigInt width = region.width();
    const BigInt height = region.height();
    const auto spot = [&](const Square& square) {
        return Spot{quotient(square.x - region.low.x, width), quotient(square.y - region.low.y, height)};
    };
    for (const Square& square : headSquares()) {
        if (region.contains(square))
            sighting.spots.push_back(spot(square));
    }
    for (const Side side : {Side::Upper, Side::Lower}) {
        const Run run = runIn(side, region);
        if (run.count <= mostSpots) {
            for (const Square& square : squaresOn(side, run.first, static_cast<int>(toMachine(run.count))))
                sighting.spots.push_back(spot(square));
            continue;
        }
        // A run so long that its lookups are slow is straight to the pixel.
        const int trailPieces = lookupsPerFrame(run.count) < 64 ? 1 : 8;
        std::vector<Spot>& trail = sighting.trails.emplace_back();
        for (int piece = 0; piece <= trailPieces; ++piece)
            trail.push_back(spot(squaresOn(side, run.first + (run.count - 1) * piece / trailPieces, 1)[0]));
    }
    return sighting;
}

std::optional<BigInt> ChainSolution::numberedColumns() const
{
    if (reach().shape == Reach::Shape::Everywhere)
        return std::nullopt;
    return reach().bound + 1;
}

BigInt ChainSolution::pairsBefore(const BigInt& x) const
{
    const BigInt column = std::min(x, numberedColumns().value_or(x));
    const std::int64_t inHead = std::count_if(m_selection.head.begin(), m_selection.head.end(),
                                              [&](const Square& square) { return square.x < column; });
    return big(inHead) + selectedBelow(Side::Upper, m_chain->smallerBelow(column));
}

std::vector<Square> ChainSolution::pairs(const BigInt& first, int count) const
{
    const std::vector<Square>& head = m_selection.head;
    const int headSize = static_cast<int>(head.size());
    const int begin = static_cast<int>(clampToMachine(first, 0, headSize));
    const int fromHead = std::min(count, headSize - begin);
    std::vector<Square> squares =
        squaresOn(Side::Upper, std::max<BigInt>(0, first - headSize), count - fromHead);
    squares.insert(squares.begin(), head.begin() + begin, head.begin() + begin + fromHead);
    return squares;
}

bool ChainSolution::machinePairs(std::int64_t first, std::span<Cell> out) const
{
    const int stride = m_selection.stride;
    const std::int64_t headSize = std::ssize(m_selection.head);
    if (first < headSize || first > std::int64_t{1} << 44)
        return false;
    const std::int64_t n = (first - headSize) * stride + m_selection.upperFirst;
    std::vector<std::int64_t> terms(out.size());
    if (!m_chain->machineTerms(n, stride, terms))
        return false;
    std::int64_t gap = n * m_chain->gap();
    const int gapStep = stride * m_chain->gap();
    for (std::size_t i = 0; i < out.size(); ++i, gap += gapStep)
        out[i] = {terms[i], terms[i] + gap};
    return true;
}

Square ChainSolution::lowerPair(const BigInt& number) const
{
    const BigInt past = number - big(std::ssize(m_selection.head));
    return past < 0 ? pair(number).mirrored() : squaresOn(Side::Lower, past, 1).front();
}

} // namespace wythoff
