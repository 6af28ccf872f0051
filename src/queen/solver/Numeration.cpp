#include "queen/solver/Numeration.h"

namespace wythoff {

std::vector<BigInt> Numeration::places(std::size_t count) const
{
    std::vector<BigInt> result{m_first, m_second};
    while (result.size() < count)
        result.emplace_back(result[result.size() - 1] + result[result.size() - 2]);
    result.resize(count);
    return result;
}

std::string Numeration::digits(BigInt value) const
{
    // A place is worth log₂ φ = 0.69 bits.
    const std::vector<BigInt> worth = places(bitCount(value) * 3 / 2 + 3);
    std::string result;
    for (std::size_t place = worth.size(); place-- > 0;) {
        // Lucas's two lowest places are out of order, and greed takes the 2 before the 1.
        const bool yields = place == 1 && worth[0] > worth[1] && value >= worth[0];
        const bool used = value >= worth[place] && !yields;
        if (used)
            value -= worth[place];
        if (used || !result.empty())
            result += used ? '1' : '0';
    }
    return result.empty() ? "0" : result;
}

BigInt Numeration::value(const std::string& digits) const
{
    const std::vector<BigInt> worth = places(digits.size());
    BigInt sum = 0;
    for (std::size_t place = 0; place < digits.size(); ++place) {
        if (digits[digits.size() - 1 - place] == '1')
            sum += worth[place];
    }
    return sum;
}

int trailingZeros(const std::string& digits)
{
    return static_cast<int>(digits.size() - 1 - digits.rfind('1'));
}

} // namespace wythoff
