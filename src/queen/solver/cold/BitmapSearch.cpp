#include "queen/solver/cold/BitmapSearch.h"

#include <map>
#include <set>

namespace wythoff {
namespace {

/// The squares of one column that may still be cold.
class OpenSquares {
public:
    explicit OpenSquares(std::span<std::uint64_t> words) : m_words(words) { trim(); }

    bool isEmpty() const { return m_words.empty(); }

    /// Strikes every sum of a member of each.
    void strikeSums(const BitLine& one, const BitLine& other)
    {
        const BitLine& many = one.count > other.count ? one : other;
        (one.count > other.count ? other : one)
            .forEach(64 * std::ssize(m_words) - 1 - many.least(), [&](int shift) { strike(many, shift); });
        trim();
    }

    /// From the bottom up, each square that is left strikes those that can move down to it.
    void strikeWithin(const BitLine& down)
    {
        for (int y = 0; y < 64 * std::ssize(m_words); ++y) {
            const std::uint64_t above = m_words[y / 64] >> y % 64;
            y = above == 0 ? y | 63 : y + std::countr_zero(above);
            if (above != 0)
                strike(down, y);
        }
    }

private:
    void strike(const BitLine& line, int shift)
    {
        for (const std::pair<int, std::uint64_t>& word : line.words) {
            const std::size_t index = word.first + shift / 64;
            if (index >= m_words.size())
                return;
            m_words[index] &= ~(word.second << shift % 64);
            if (index + 1 < m_words.size())
                m_words[index + 1] &= ~(word.second >> 1U >> (63 - shift % 64));
        }
    }

    void trim()
    {
        while (!m_words.empty() && m_words.back() == 0)
            m_words = m_words.first(m_words.size() - 1);
    }

    std::span<std::uint64_t> m_words;
};

/// A periodic rule has many cold squares and many moves, but the same few lines of them again and again.
class LineNumbers {
public:
    /// The same for equal lines; 0 for one so short that remembering it would not pay.
    int of(const BitLine& line)
    {
        return line.count <= 4 ? 0 : m_numbers.try_emplace(line.words, m_numbers.size() + 1).first->second;
    }

private:
    std::map<decltype(BitLine::words), int> m_numbers;
};

} // namespace

void keepCold(std::span<std::uint64_t> squares, int words, const FormulaMoves::Bitmap& moves,
              const std::function<void(int column)>& report)
{
    LineNumbers numbers;
    std::vector<int> moveNumbers(moves.lines.size(), -1);
    std::vector<std::pair<BitLine, int>> cold;
    for (int x = 0; x < std::ssize(squares) / words; ++x) {
        report(x);
        const std::span<std::uint64_t> column = squares.subspan(static_cast<std::size_t>(x) * words, words);
        OpenSquares open(column);
        std::set<std::pair<int, int>> struck;
        for (std::size_t index = 0;
             index < moves.lines.size() && moves.lines[index].first <= x && !open.isEmpty(); ++index) {
            const std::pair<int, BitLine>& line = moves.lines[index];
            if (line.first == 0 || cold[x - line.first].first.count == 0)
                continue;
            const std::pair<BitLine, int>& earlier = cold[x - line.first];
            if (earlier.second > 0 && moveNumbers[index] < 0)
                moveNumbers[index] = numbers.of(line.second);
            if (earlier.second == 0 || moveNumbers[index] == 0 ||
                struck.insert({earlier.second, moveNumbers[index]}).second)
                open.strikeSums(earlier.first, line.second);
        }
        if (!moves.lines.empty() && moves.lines.front().first == 0)
            open.strikeWithin(moves.lines.front().second);
        const BitLine found = BitLine::of(column);
        cold.emplace_back(found, numbers.of(found));
    }
}

} // namespace wythoff
