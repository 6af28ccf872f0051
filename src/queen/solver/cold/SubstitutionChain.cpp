#include "queen/solver/cold/SubstitutionChain.h"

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
    m_lengths = {1};
    m_widths = {b};
    m_starts = {0};
    // The margin lets a search step a little past the bound.
    const BigInt enough = 4 * bound + 1000;
    while (m_widths.back() <= enough) {
        if (m_widths.size() % 1024 == 0)
            progress.report(static_cast<double>(bitCount(m_widths.back())) / bitCount(enough));
        const BigInt& zeroLength = m_lengths.back();
        next[0] = lengths[m_images[0].last];
        for (int letter = 1; letter <= b; ++letter) // Their last letters are a permutation of them.
            next[letter].swap(lengths[m_images[letter].last]);
        for (int letter = 0; letter <= b; ++letter) {
            if (m_images[letter].zeros > 0)
                next[letter] += zeroLength * m_images[letter].zeros;
        }
        lengths.swap(next);
        m_starts.emplace_back(m_starts.back() + m_widths.back());
        m_widths.emplace_back(m_widths.back() + zeroLength * a);
        m_lengths.push_back(lengths[0]);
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

SubstitutionChain::Place SubstitutionChain::locate(BigInt goal, Measure measure) const
{
    // y grows across σʲ(0) as far as x does across σʲ⁺¹(0).
    const auto size = [&](std::size_t level) -> const BigInt& {
        if (measure == Measure::Number)
            return m_lengths.at(level);
        return m_widths.at(measure == Measure::Smaller ? level : level + 1);
    };
    Place place;
    const auto skip = [&](std::size_t level) {
        goal -= size(level);
        place.n += m_lengths[level];
        place.x += m_widths[level];
    };

    // First past all the whole blocks 0, σ(0), σ²(0), … at once.
    const auto pairsBefore = [&](std::size_t level) -> BigInt { return (m_widths[level] - m_b) / gap(); };
    const auto startOf = [&](std::size_t level) -> BigInt {
        if (measure == Measure::Number)
            return pairsBefore(level);
        return measure == Measure::Smaller ? m_starts[level]
                                           : BigInt(m_starts[level] + m_widths[level] - m_b);
    };
    std::size_t level = 0;
    for (std::size_t step = std::bit_floor(m_starts.size()); step > 0; step /= 2) {
        if (level + step < m_starts.size() && startOf(level + step) <= goal)
            level += step;
    }
    goal -= startOf(level);
    place.n = pairsBefore(level);
    place.x = m_starts[level];
    place.path.reserve(level);
    while (level-- > 0) {
        const Image image = m_images[place.letter];
        int child = 0;
        for (; child < image.zeros && goal >= size(level); ++child)
            skip(level);
        place.path.push_back({static_cast<std::uint8_t>(place.letter), static_cast<std::uint8_t>(child)});
        place.letter = child < image.zeros ? 0 : image.last;
    }
    return place;
}

void SubstitutionChain::advance(Place& place) const
{
    ++place.n;
    place.x += m_b + place.letter;
    std::vector<Turn>& path = place.path;
    std::size_t depth = path.size();
    while (!path.empty() && path.back().child == m_images[path.back().letter].zeros)
        path.pop_back();
    if (path.empty()) { // On to the next block σʲ(0).
        ++depth;
        path.push_back({0, 0});
    } else {
        ++path.back().child;
    }
    for (;;) {
        const Image image = m_images[path.back().letter];
        place.letter = path.back().child < image.zeros ? 0 : image.last;
        if (path.size() == depth)
            return;
        path.push_back({static_cast<std::uint8_t>(place.letter), 0});
    }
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

} // namespace wythoff
