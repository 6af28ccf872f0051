#include "common/math/Slope.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace wythoff {

Slope Slope::fromDouble(double value)
{
    Slope slope;
    slope.m_fixed = scaledToBig(value, fractionBits);
    return slope;
}

Slope Slope::fromSurd(std::int64_t term, std::int64_t radicand, std::int64_t divisor)
{
    Slope slope;
    slope.m_fixed =
        ((big(term) << fractionBits) + sqrt(big(radicand) << fractionBits << fractionBits)) / big(divisor);
    return slope;
}

Slope Slope::perronRoot(const std::vector<int>& coefficients)
{
    double low = 1;
    double high = 1.0 + std::accumulate(coefficients.begin(), coefficients.end(), 0);
    for (int round = 0; round < 80; ++round) {
        const double middle = (low + high) / 2;
        double share = 0; // Divided through by z^k, so that nothing overflows.
        for (const int coefficient : coefficients)
            share = (share + coefficient) / middle;
        (share > 1 ? low : high) = middle;
    }

    // Newton's method doubles the 50 good bits in each round.
    Slope root = fromDouble(high);
    for (int round = 0; round < 8; ++round) {
        BigInt value = BigInt(1) << fractionBits;
        BigInt derivative = 0;
        for (auto coefficient = coefficients.rbegin(); coefficient != coefficients.rend(); ++coefficient) {
            derivative = root.times(derivative) + value;
            value = root.times(value) - (BigInt(*coefficient) << fractionBits);
        }
        root.m_fixed -= (value << fractionBits) / derivative;
    }
    return root;
}

const Slope& Slope::golden()
{
    static const Slope phi = fromSurd(1, 5, 2);
    return phi;
}

Slope Slope::reciprocal() const
{
    Slope slope;
    slope.m_fixed = (BigInt(1) << fractionBits << fractionBits) / m_fixed;
    return slope;
}

BigInt Slope::times(const BigInt& factor) const
{
    return (m_fixed * factor) >> fractionBits;
}

double Slope::heightAbove(const BigInt& x, const BigInt& y) const
{
    const int kept = std::min(fractionBits, bitCount(x) + 64);
    return scaledToDouble((y << kept) - (m_fixed >> (fractionBits - kept)) * x, -kept);
}

} // namespace wythoff
