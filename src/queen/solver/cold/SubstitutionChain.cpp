#include "queen/solver/cold/SubstitutionChain.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace wythoff {

SubstitutionChain::SubstitutionChain(int a, int b, const BigInt& bound, Progress& progress) : Chain(a), m_b(b)
{
    for (int letter = 0; letter <= b; ++letter) {
        const int zeros = (letter + a - 1) / b;
        m_images.push_back({zeros, letter + a - zeros * b});
    }

    std::vector<BigInt> lengths(b + 1, 1);
    std::vector<BigInt> next(b + 1);
    BigInt width = b;
    BigInt start = 0;
    BigInt zeroLength;
    // The margin lets a search step a little past the bound.
    const BigInt enough = 4 * bound + 1000;
    for (;;) {
        zeroLength = lengths[0];
        m_sizes.append(zeroLength);
        m_sizes.append(width);
        m_starts.append(start);
        if (width > enough)
            break;
        if (m_starts.size() % 1024 == 0)
            progress.report(static_cast<double>(bitCount(width)) / bitCount(enough));

        next[0] = lengths[m_images[0].last];
        for (int letter = 1; letter <= b; ++letter) // Their last letters are a permutation of them.
            next[letter].swap(lengths[m_images[letter].last]);
        for (int letter = 0; letter <= b; ++letter) {
            if (m_images[letter].zeros > 0)
                next[letter] += zeroLength * m_images[letter].zeros;
        }
        lengths.swap(next);
        start += width;
        width += zeroLength * a;
    }
}

// x/n tends to a/(r − 1), so y/x tends to r itself (Boros, Gurvich and Oudalov).
Slope SubstitutionChain::slope(int a, int b)
{
    const int common = std::gcd(a, b);
    a /= common;
    b /= common;
    std::vector<int> coefficients(b + 1, 0);
    coefficients[0] = 1;
    coefficients[1] = 1;
    for (int i = 1; i < a; ++i)
        ++coefficients[(i * b + a - 1) / a];
    return Slope::perronRoot(coefficients);
}

template <typename Choose>
void SubstitutionChain::descend(Place& place, int levels, Choose chooseChild) const
{
    for (;;) {
        // While e + a ≤ b the image of e is the one letter e + a. For a large b/a that is nearly every level.
        const int forced = std::min(levels, (m_b - place.letter) / gap());
        place.letter += forced * gap();
        levels -= forced;
        if (levels-- == 0)
            return;
        const Image image = m_images[place.letter];
        const int child = chooseChild(levels, image.zeros);
        place.path.push_back(
            {static_cast<std::uint8_t>(place.letter), static_cast<std::uint8_t>(child), levels});
        place.letter = child < image.zeros ? 0 : image.last;
    }
}

SubstitutionChain::Place SubstitutionChain::locate(BigInt goal, Measure measure) const
{
    // y grows across σʲ(0) as far as x does across σʲ⁺¹(0).
    const auto size = [&](std::size_t level) {
        if (measure == Measure::Number)
            return lengthOf(level);
        return widthOf(measure == Measure::Smaller ? level : level + 1);
    };
    Place place;
    // First past all the whole blocks 0, σ(0), σ²(0), … at once.
    const auto pairsBefore = [&](std::size_t level) -> BigInt {
        return (BigInt(widthOf(level).get()) - m_b) / gap();
    };
    const auto startOf = [&](std::size_t level) -> BigInt {
        if (measure == Measure::Number)
            return pairsBefore(level);
        return measure == Measure::Smaller ? m_starts[level]
                                           : BigInt(m_starts[level] + BigInt(widthOf(level).get()) - m_b);
    };
    std::size_t level = 0;
    for (std::size_t step = std::bit_floor(m_starts.size()); step > 0; step /= 2) {
        if (level + step < m_starts.size() && startOf(level + step) <= goal)
            level += step;
    }
    const BigInt whole = goal;
    goal -= startOf(level);
    place.n = pairsBefore(level);
    place.x = m_starts[level];
    place.depth = static_cast<int>(level);
    descend(place, place.depth, [&](int below, int zeros) {
        const NumberList::View block = size(below);
        if (mpz_cmp(goal.get_mpz_t(), block.get()) < 0)
            return 0;
        const int skipped =
            zeros == 1 ? 1 : static_cast<int>(clampToMachine(goal / BigInt(block.get()), 1, zeros));
        mpz_submul_ui(goal.get_mpz_t(), block.get(), skipped);
        if (measure != Measure::Number)
            mpz_addmul_ui(place.n.get_mpz_t(), lengthOf(below).get(), skipped);
        else
            mpz_addmul_ui(place.x.get_mpz_t(), widthOf(below).get(), skipped);
        return skipped;
    });
    if (measure == Measure::Number)
        place.n = whole;
    return place;
}

void SubstitutionChain::advance(Place& place) const
{
    ++place.n;
    place.x += m_b + place.letter;
    std::vector<Turn>& path = place.path;

    while (!path.empty() && path.back().child == m_images[path.back().letter].zeros)
        path.pop_back();
    const auto firstChild = [](int, int) { return 0; };
    if (path.empty()) { // On to the next block σʲ(0).
        place.letter = 0;
        descend(place, ++place.depth, firstChild);
        return;
    }
    const Image image = m_images[path.back().letter];
    place.letter = ++path.back().child < image.zeros ? 0 : image.last;
    descend(place, path.back().level, firstChild);
}

std::vector<BigInt> SubstitutionChain::terms(const BigInt& first, int count, int stride) const
{
    std::vector<BigInt> result;
    if (count <= 0)
        return result;
    Place place = locate(first, Measure::Number);
    result.push_back(place.x);
    while (std::ssize(result) < count) {
        for (int i = 0; i < stride; ++i)
            advance(place);
        result.push_back(place.x);
    }
    return result;
}

BigInt SubstitutionChain::smallerBelow(const BigInt& value) const
{
    return value <= 0 ? BigInt(0) : BigInt(locate(value - 1, Measure::Smaller).n + 1);
}

BigInt SubstitutionChain::largerBelow(const BigInt& value) const
{
    return value <= 0 ? BigInt(0) : BigInt(locate(value - 1, Measure::Larger).n + 1);
}

// A descent costs an addition or so for each bit.
int SubstitutionChain::lookupsPerFrame(const BigInt& size) const
{
    return std::max(32, 65'536 / std::max(1, bitCount(size)));
}

} // namespace wythoff
