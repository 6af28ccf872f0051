#include "Benchmarks.h"

#include <algorithm>
#include <bit>
#include <memory>

std::vector<int> plainGdwn(int maxX)
{
    const std::size_t size = 16 * static_cast<std::size_t>(maxX);
    const int offset = 8 * maxX;
    std::vector<char> rows(size);
    std::vector<char> diagonals(size);
    std::vector<char> steep(size);
    std::vector<char> shallow(size);
    std::vector<int> partners(size, -1);
    const auto strike = [&](int x, int y) {
        partners[x] = y;
        rows[y] = diagonals[offset + y - x] = steep[offset + y - 2 * x] = shallow[offset + 2 * y - x] = 1;
    };
    for (int x = 0; x <= maxX; ++x) {
        if (partners[x] >= 0)
            continue;
        int y = x;
        while (rows[y] != 0 || diagonals[offset + y - x] != 0 || steep[offset + y - 2 * x] != 0 ||
               shallow[offset + 2 * y - x] != 0)
            ++y;
        strike(x, y);
        strike(y, x);
    }
    return partners;
}

int plainMex(int side)
{
    const auto n = static_cast<std::size_t>(side);
    std::vector<std::uint16_t> values(n * n);
    std::vector<char> seen(3 * n);
    for (std::size_t y = 0; y < n; ++y) {
        for (std::size_t x = 0; x < n; ++x) {
            std::fill(seen.begin(), seen.end(), 0);
            for (std::size_t t = 1; t <= x; ++t)
                seen[values[y * n + x - t]] = 1;
            for (std::size_t t = 1; t <= y; ++t)
                seen[values[(y - t) * n + x]] = 1;
            for (std::size_t t = 1; t <= std::min(x, y); ++t)
                seen[values[(y - t) * n + x - t]] = 1;
            values[y * n + x] =
                static_cast<std::uint16_t>(std::find(seen.begin(), seen.end(), 0) - seen.begin());
        }
    }
    return values.back();
}

// It has the program's symmetry and first-open-word indices, and lacks only tiles, vectors and threads.
int untiledBitSetMex(int side)
{
    const auto n = static_cast<std::size_t>(side);
    const std::size_t words = n / 32 + 1;
    std::vector<std::uint64_t> sets(2 * n * words);
    std::vector<std::size_t> open(2 * n);
    std::vector<std::uint16_t> values;
    values.reserve(n * (n + 1) / 2);
    for (std::size_t y = 0; y < n; ++y) {
        for (std::size_t x = y; x < n; ++x) {
            const std::size_t diagonal = n + x - y;
            const auto seenIn = [&](std::size_t word) {
                return sets[y * words + word] | sets[x * words + word] | sets[diagonal * words + word];
            };
            std::size_t word = std::max({open[y], open[x], open[diagonal]});
            while (~seenIn(word) == 0)
                ++word;
            const int place = std::countr_one(seenIn(word));
            values.push_back(static_cast<std::uint16_t>(word * 64 + place));
            for (const std::size_t line : {y, x, diagonal}) {
                sets[line * words + word] |= std::uint64_t{1} << place;
                while (~sets[line * words + open[line]] == 0)
                    ++open[line];
            }
        }
    }
    return values.back();
}

std::size_t plainFormula(int side)
{
    std::vector<std::pair<int, int>> cold;
    for (int x = 0; x < side; ++x) {
        for (int y = 0; y < side; ++y) {
            const auto isOption = [x, y](const std::pair<int, int>& to) {
                const int i = x - to.first;
                const int j = y - to.second;
                return j >= 0 && (i == 0 || j == 0 || i == j || i * j == 2);
            };
            if (std::none_of(cold.begin(), cold.end(), isOption))
                cold.emplace_back(x, y);
        }
    }
    return cold.size();
}
