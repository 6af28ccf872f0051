#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace wythoff {

/// A set of small numbers, as the words of its bit set that are not 0.
struct BitLine {
    static BitLine of(std::span<const std::uint64_t> dense)
    {
        BitLine line;
        for (int index = 0; index < std::ssize(dense); ++index) {
            if (dense[index] != 0)
                line.words.emplace_back(index, dense[index]);
            line.count += std::popcount(dense[index]);
        }
        return line;
    }

    /// It must not be empty.
    int least() const { return 64 * words.front().first + std::countr_zero(words.front().second); }

    /// In ascending order, up to `last`.
    template <typename Visit>
    void forEach(std::int64_t last, Visit visit) const
    {
        for (const std::pair<int, std::uint64_t>& word : words) {
            for (std::uint64_t bits = word.second; bits != 0; bits &= bits - 1) {
                const int member = 64 * word.first + std::countr_zero(bits);
                if (member > last)
                    return;
                visit(member);
            }
        }
    }

    /// Each with its index.
    std::vector<std::pair<int, std::uint64_t>> words;
    int count = 0;
};

} // namespace wythoff
