#pragma once

#include "common/math/Slope.h"
#include "queen/solver/cold/Chain.h"

namespace wythoff {

/// The set S(m, p): aₙ = ⌊nα⌋ with α = (2 − k + √(k² + 4)) / 2p and k = mp, and bₙ = aₙ + mn.
/// S(1, 1) is Wythoff's ⌊nφ⌋, ⌊nφ²⌋.
class BeattyChain final : public Chain {
public:
    BeattyChain(int m, int p);

    Slope slope() const { return Slope::fromSurd(m_k, m_radicand, 2); }

    std::vector<BigInt> terms(const BigInt& first, int count, int stride) const override;
    bool machineTerms(std::int64_t first, int stride, std::span<std::int64_t> out) const override;
    BigInt smallerBelow(const BigInt& value) const override;
    BigInt largerBelow(const BigInt& value) const override;
    std::vector<Link> holding(const BigInt& low, const BigInt& high) const override;

private:
    // `root` is ⌊value · √(k² + 4)⌋.
    BigInt smallerBelow(const BigInt& value, const BigInt& root) const;
    BigInt largerBelow(const BigInt& value, const BigInt& root) const;

    int m_p;
    int m_k;
    std::int64_t m_radicand;
};

} // namespace wythoff
