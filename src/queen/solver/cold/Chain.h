#pragma once

#include "common/math/BigInt.h"

#include <limits>
#include <span>
#include <vector>

namespace wythoff {

/// Pairs (aₙ, aₙ + gap·n), n ≥ 0, where aₙ never falls and is given by a formula.
class Chain {
public:
    struct Link {
        BigInt n;
        BigInt a;
    };

    virtual ~Chain() = default;

    int gap() const { return m_gap; }
    /// aₙ for n = first, first + stride, …
    virtual std::vector<BigInt> terms(const BigInt& first, int count, int stride) const = 0;
    /// The same, fast. False if that cannot be done in machine integers.
    virtual bool machineTerms(std::int64_t first, int stride, std::span<std::int64_t> out) const;
    /// How many pairs have their smaller number below the value.
    virtual BigInt smallerBelow(const BigInt& value) const = 0;
    virtual BigInt largerBelow(const BigInt& value) const = 0;
    /// The pairs with either number in the short range from `low` to `high`.
    virtual std::vector<Link> holding(const BigInt& low, const BigInt& high) const;

    /// As Solution::lookupsPerFrame.
    virtual int lookupsPerFrame(const BigInt& /*size*/) const { return std::numeric_limits<int>::max(); }

protected:
    explicit Chain(int gap) : m_gap(gap) {}

private:
    int m_gap;
};

/// The pairs (n, n).
class EqualChain final : public Chain {
public:
    EqualChain() : Chain(0) {}

    std::vector<BigInt> terms(const BigInt& first, int count, int stride) const override;
    BigInt smallerBelow(const BigInt& value) const override { return value > 0 ? value : BigInt(0); }
    BigInt largerBelow(const BigInt& value) const override { return smallerBelow(value); }
};

} // namespace wythoff
