#pragma once

#include "common/math/Progress.h"
#include "queen/solver/Solution.h"

namespace wythoff {

/// A symmetric solution with exactly one cold square in each column: (x, partners[x]).
class PartnerSolution final : public StoredSolution {
public:
    PartnerSolution(std::vector<std::uint32_t> partners, const std::optional<Slope>& provedSlope);
    /// For a rule of that Rules::scale(), if enough is solved.
    void findBeams(double scale, Progress& progress);

    Sighting sight(const Region& region) const override;
    std::optional<BigInt> numberedColumns() const override { return big(columns()); }
    BigInt pairsBefore(const BigInt& x) const override;
    bool machinePairs(std::int64_t first, std::span<Cell> out) const override;

private:
    bool isCold(const Square& square) const override;
    std::vector<Square> coldCandidates(const Movement& movement, const Square& from) const override;
    std::vector<Square> collect(const Region& region) const override;

    std::int64_t columns() const { return std::ssize(m_partners); }
    void addColdOn(const Ray& ray, std::vector<Square>& squares) const;
    /// Visits pairs in the region, from at most about `mostColumns` of its columns.
    template <typename Visit>
    void forEachPairIn(const Region& region, std::int64_t mostColumns, Visit visit) const;

    std::vector<std::uint32_t> m_partners;
    /// The number of pairs before each block of columns.
    std::vector<std::uint32_t> m_pairsBeforeBlock;
};

} // namespace wythoff
