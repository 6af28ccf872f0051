#pragma once

#include "common/math/BigInt.h"
#include "common/math/Progress.h"

#include <optional>
#include <string>

namespace wythoff::gallery {

/// The Grundy values of one pile from which a move takes one of some amounts. A value follows from the values
/// of the last `largest amount` piles alone. So once such a stretch comes again, all that follows repeats for
/// ever.
class SubtractionValues {
public:
    static constexpr int largestAmount = 1000;

    struct Period {
        /// The first pile from which the values repeat.
        int start;
        int length;
    };

    /// In ascending order.
    SubtractionValues(const std::vector<int>& amounts, Progress& progress);

    /// No value if none showed within a few million piles.
    const std::optional<Period>& period() const { return m_period; }
    /// No value past what was worked out, without a period.
    std::optional<int> at(const BigInt& pile) const;
    int workedOut() const { return static_cast<int>(m_values.size()); }

private:
    void findPeriod(std::size_t stretch);

    /// A string, to search in.
    std::u16string m_values;
    std::optional<Period> m_period;
};

} // namespace wythoff::gallery
