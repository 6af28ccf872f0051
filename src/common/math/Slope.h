#pragma once

#include "common/math/BigInt.h"

#include <vector>

namespace wythoff {

/// A positive real number in fixed point, fine enough to place a line at 1,000 digits.
/// It draws beams and never decides a game.
class Slope {
public:
    static constexpr int fractionBits = 3456;

    static Slope fromDouble(double value);
    /// (term + √radicand) / divisor
    static Slope fromSurd(std::int64_t term, std::int64_t radicand, std::int64_t divisor);
    /// The only root above 1 of z^k − c₀ − c₁z − … − cₖ₋₁z^(k−1), where no c is negative.
    static Slope perronRoot(const std::vector<int>& coefficients);
    static const Slope& golden();

    double value() const { return scaledToDouble(m_fixed, -fractionBits); }
    Slope reciprocal() const;
    /// ⌊slope · factor⌋, up to the last place of the fixed point.
    BigInt times(const BigInt& factor) const;
    /// y − slope · x
    double heightAbove(const BigInt& x, const BigInt& y) const;

    bool operator==(const Slope& other) const = default;

private:
    BigInt m_fixed;
};

} // namespace wythoff
