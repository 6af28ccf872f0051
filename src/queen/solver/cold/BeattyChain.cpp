#include "queen/solver/cold/BeattyChain.h"

#include "queen/solver/cold/RootWalker.h"

namespace wythoff {

BeattyChain::BeattyChain(int m, int p) : Chain(m), m_p(p), m_k(m * p), m_radicand(std::int64_t{m_k} * m_k + 4)
{
}

std::vector<BigInt> BeattyChain::terms(const BigInt& first, int count, int stride) const
{
    std::vector<BigInt> result;
    result.reserve(count);
    RootWalker<BigInt> walker(m_radicand, first, stride);
    BigInt linear = first * (2 - m_k);
    for (int i = 0; i < count; ++i) {
        result.emplace_back((linear + walker.root()) / (2 * m_p));
        linear += stride * (2 - m_k);
        walker.advance();
    }
    return result;
}

bool BeattyChain::machineTerms(std::int64_t first, int stride, std::span<std::int64_t> out) const
{
    const BigInt last = big(first) + big(std::ssize(out) + 1) * stride;
    if (!fitsMachine(4 * last * stride * big(m_radicand)))
        return false;
    RootWalker<std::int64_t> walker(m_radicand, big(first), stride);
    std::int64_t linear = first * (2 - m_k);
    for (std::int64_t& term : out) {
        const std::int64_t half = (linear + walker.root()) >> 1;
        term = m_p == 1 ? half : half / m_p;
        linear += std::int64_t{stride} * (2 - m_k);
        walker.advance();
    }
    return true;
}

// ⌊nα⌋ < v exactly for n < v/α, and 1/α = (k − 2 + √(k² + 4)) / 2m is irrational.
BigInt BeattyChain::smallerBelow(const BigInt& value, const BigInt& root) const
{
    return value <= 0 ? BigInt(0) : BigInt((value * (m_k - 2) + root) / (2 * gap()) + 1);
}

// Likewise with 1/(α + m) = (k + 2 − √(k² + 4)) / 2m.
BigInt BeattyChain::largerBelow(const BigInt& value, const BigInt& root) const
{
    return value <= 0 ? BigInt(0) : BigInt((value * (m_k + 2) - root - 1) / (2 * gap()) + 1);
}

BigInt BeattyChain::smallerBelow(const BigInt& value) const
{
    return smallerBelow(value, sqrt(value * value * big(m_radicand)));
}

BigInt BeattyChain::largerBelow(const BigInt& value) const
{
    return largerBelow(value, sqrt(value * value * big(m_radicand)));
}

// One square root answers all the counts, which matters at a million digits.
std::vector<Chain::Link> BeattyChain::holding(const BigInt& low, const BigInt& high) const
{
    std::vector<Link> links;
    BigInt value = low > 0 ? low : BigInt(0);
    for (RootWalker<BigInt> walker(m_radicand, value); value <= high; ++value) {
        BigInt asSmaller = smallerBelow(value, walker.root());
        BigInt asLarger = largerBelow(value, walker.root());
        walker.advance();
        for (const BigInt end = smallerBelow(value + 1, walker.root()); asSmaller < end; ++asSmaller)
            links.push_back({asSmaller, value});
        for (const BigInt end = largerBelow(value + 1, walker.root()); asLarger < end; ++asLarger)
            links.push_back({asLarger, value - asLarger * gap()});
    }
    return links;
}

} // namespace wythoff
