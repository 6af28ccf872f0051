#include "gallery/solver/SubtractionValues.h"

#include <algorithm>

namespace wythoff::gallery {

SubtractionValues::SubtractionValues(const std::vector<int>& amounts, Progress& progress)
{
    constexpr std::size_t mostPiles = 1 << 22;
    constexpr std::size_t mostSteps = 1 << 28;
    const std::size_t stretch = amounts.back();
    std::vector<std::size_t> lastSeenAt(amounts.size() + 1, SIZE_MAX);
    for (std::size_t end = 4 * stretch; !m_period && end <= std::min(mostPiles, mostSteps / amounts.size());
         end *= 2) {
        progress.checkpoint();
        for (std::size_t pile = m_values.size(); pile < end; ++pile) {
            for (const std::size_t amount : amounts) {
                if (amount <= pile)
                    lastSeenAt[m_values[pile - amount]] = pile;
            }
            const auto gap = std::find_if(lastSeenAt.begin(), lastSeenAt.end(),
                                          [pile](std::size_t seen) { return seen != pile; });
            m_values += static_cast<char16_t>(gap - lastSeenAt.begin());
        }
        findPeriod(stretch);
    }
}

void SubtractionValues::findPeriod(std::size_t stretch)
{
    const std::size_t last = m_values.size() - stretch;
    std::size_t start = m_values.rfind(m_values.substr(last), last - 1);
    if (start == std::u16string::npos)
        return;
    const std::size_t length = last - start;
    while (start > 0 && m_values[start - 1] == m_values[start - 1 + length])
        --start;
    m_period = Period{static_cast<int>(start), static_cast<int>(length)};
}

std::optional<int> SubtractionValues::at(const BigInt& pile) const
{
    if (pile < workedOut())
        return m_values[toMachine(pile)];
    if (!m_period)
        return std::nullopt;
    return m_values[m_period->start + toMachine(BigInt((pile - m_period->start) % m_period->length))];
}

} // namespace wythoff::gallery
