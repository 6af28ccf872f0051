#pragma once

#include "queen/solver/Solution.h"

namespace wythoff {

/// Blocking Wythoff with one or two pawns, in the closed form that Larsson proves (arXiv:1010.5816). Besides
/// (0, 0) the pairs are (n, 2n + 1); with two pawns also (n, 2n + 2), and with one also Wythoff's pairs,
/// doubled and plus 2.
class BlockingSolution final : public Solution {
public:
    explicit BlockingSolution(int pawns);

    Sighting sight(const Region& region) const override;
    std::optional<BigInt> numberedColumns() const override { return std::nullopt; }
    BigInt pairsBefore(const BigInt& x) const override;
    std::vector<Square> pairs(const BigInt& first, int count) const override;
    bool machinePairs(std::int64_t first, std::span<Cell> out) const override;

private:
    bool isCold(const Square& square) const override { return !collect({square, square}).empty(); }
    std::vector<Square> coldCandidates(const Movement& movement, const Square& from) const override;
    std::vector<Square> collect(const Region& region) const override;

    /// The straight lines of cold squares, as far as they lie in the region.
    Rays linesIn(const Region& region) const;

    int m_pawns;
    /// Null with two pawns.
    SolutionPtr m_wythoff;
};

} // namespace wythoff
