#include "queen/solver/cold/Chain.h"

namespace wythoff {

bool Chain::machineTerms(std::int64_t first, int stride, std::span<std::int64_t> out) const
{
    const std::vector<BigInt> exact = terms(big(first), static_cast<int>(out.size()), stride);
    for (std::size_t i = 0; i < out.size(); ++i) {
        if (!fitsMachine(exact[i]))
            return false;
        out[i] = toMachine(exact[i]);
    }
    return true;
}

std::vector<Chain::Link> Chain::holding(const BigInt& low, const BigInt& high) const
{
    std::vector<Link> links;
    const auto add = [&](BigInt n, const BigInt& end) {
        for (BigInt& term : terms(n, static_cast<int>(toMachine(end - n)), 1))
            links.push_back({n++, std::move(term)});
    };
    add(smallerBelow(low), smallerBelow(high + 1));
    add(largerBelow(low), largerBelow(high + 1));
    return links;
}

std::vector<BigInt> EqualChain::terms(const BigInt& first, int count, int stride) const
{
    std::vector<BigInt> result;
    result.reserve(count);
    for (int i = 0; i < count; ++i)
        result.emplace_back(first + i * stride);
    return result;
}

} // namespace wythoff
