#include "gallery/census/Census.h"

#include "common/text/InputError.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

/// Grows every row a coin at a time.
class CoinRowsCount {
    Q_DECLARE_TR_FUNCTIONS(CoinRowsCount)

public:
    CoinRowsCount(const QStringList& arguments, Progress& progress)
        : m_coins(*CoinRow::read(arguments[0]).values), m_longest(Census::number(arguments[1], 1, 24)),
          m_progress(progress), m_rewarding(m_longest), m_hereditary(m_longest), m_losing(m_longest)
    {
        Census::requireCount(arguments, 2);
        std::sort(m_coins.begin(), m_coins.end());
        m_coins.erase(std::unique(m_coins.begin(), m_coins.end()), m_coins.end());
        std::int64_t rows = 1;
        for (int length = 0; length < m_longest && rows <= mostRows; ++length)
            rows *= std::ssize(m_coins);
        if (rows == 0 || rows > mostRows)
            throw InputError(tr("This census takes from 1 to %1 rows of one length.").arg(mostRows));
        grow({}, true);
    }

    CensusResult findings() const
    {
        CensusResult found{"coins",
                           tr("A row rewards the move if the first player gets at least half. Every row "
                              "of even length does, which is proved.")};
        for (int index = 0; index < m_longest; ++index) {
            const QString length = QString::number(index + 1);
            found.add("rows-" + length, tr("Rows of length %1").arg(length),
                      m_rewarding[index].count + m_losing[index].count,
                      (m_losing[index].count > 0 ? m_losing : m_rewarding)[index].first);
            found.add("rewarding-" + length, tr("… that reward the move"), m_rewarding[index]);
            found.add("hereditary-" + length, tr("… as does every stretch of them"), m_hereditary[index]);
        }
        return found;
    }

private:
    static constexpr std::int64_t mostRows = 20'000'000;

    /// `margins` holds that of each stretch that ends the row, by its first coin.
    void grow(const std::vector<std::int64_t>& margins, bool isHereditary)
    {
        const auto length = std::ssize(m_row);
        m_progress.checkpoint();
        std::vector<std::int64_t> next(length + 1);
        for (const std::int64_t coin : m_coins) {
            m_row.push_back(coin);
            next[length] = coin;
            for (auto first = length - 1; first >= 0; --first)
                next[first] = std::max(m_row[first] - next[first + 1], coin - margins[first]);
            const bool staysHereditary = isHereditary && *std::min_element(next.begin(), next.end()) >= 0;
            const auto text = [&] { return CoinRow::of(m_row).text(); };
            (next[0] >= 0 ? m_rewarding : m_losing)[length].add(text);
            if (staysHereditary)
                m_hereditary[length].add(text);
            if (length + 1 < m_longest)
                grow(next, staysHereditary);
            m_row.pop_back();
        }
    }

    std::vector<std::int64_t> m_coins;
    int m_longest;
    Progress& m_progress;
    std::vector<std::int64_t> m_row;
    std::vector<Tally> m_rewarding;
    std::vector<Tally> m_hereditary;
    std::vector<Tally> m_losing;
};

} // namespace

Census coinRowsCensus()
{
    return {"coin-rows",
            "coins",
            CoinRowsCount::tr("Is it good to move first?"),
            CoinRowsCount::tr(
                "Give the coins’ values, with commas and no spaces, and the greatest length of a row."),
            {"1,2,5", "7"},
            [](const QStringList& arguments, Progress& progress) {
                return CoinRowsCount(arguments, progress).findings();
            }};
}

} // namespace wythoff::gallery
