#pragma once

#include "common/math/BigInt.h"

namespace wythoff {

/// Yields ⌊n√d⌋ for n, n + stride, n + 2·stride, … with one square root and then additions only.
/// The root grows by ⌊stride·√d⌋ or by one more, and the remainder dn² − root² tells which.
template <typename Int>
class RootWalker {
public:
    RootWalker(std::int64_t radicand, const BigInt& start, int stride = 1)
    {
        const BigInt d = big(radicand);
        const BigInt leap = sqrt(d * stride * stride);
        BigInt root = start * start;
        BigInt remainder;
        root *= d;
        mpz_sqrtrem(root.get_mpz_t(), remainder.get_mpz_t(), root.get_mpz_t());
        m_root = narrow(root);
        m_remainder = narrow(remainder);
        m_leap = narrow(leap);
        m_gain = narrow(d * stride * (2 * start + stride));
        m_gainStep = narrow(2 * d * stride * stride);
    }

    const Int& root() const { return m_root; }

    void advance()
    {
        m_remainder += m_gain - m_leap * (2 * m_root + m_leap);
        m_root += m_leap;
        m_gain += m_gainStep;
        if (m_remainder > 2 * m_root) {
            m_remainder -= 2 * m_root + 1;
            ++m_root;
        }
    }

private:
    static Int narrow(const BigInt& value)
    {
        if constexpr (std::is_same_v<Int, BigInt>)
            return value;
        else
            return toMachine(value);
    }

    Int m_root{};
    Int m_remainder{};
    Int m_leap{};
    Int m_gain{};
    Int m_gainStep{};
};

} // namespace wythoff
