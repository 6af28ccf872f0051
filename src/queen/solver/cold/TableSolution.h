#pragma once

#include "common/math/Progress.h"
#include "queen/solver/Solution.h"

namespace wythoff {

/// A bit for every square of a box at the corner.
class TableSolution final : public StoredSolution {
public:
    /// Each column is (side + 63) / 64 words. The first `completeColumns` have no cold square above the box.
    TableSolution(int side, std::vector<std::uint64_t> bits, int completeColumns, Progress& progress);
    /// For a rule of that Rules::scale().
    void findBeams(double scale, Progress& progress);
    /// The same for a rule of which nothing is known beforehand: it may lack symmetry, or any complete
    /// column.
    void findBeamsOnEachSide(double scale);
    void takeBeams(const Solution& smaller) { setBeams(smaller.beams()); }

    std::span<const std::uint64_t> coldBits(std::int64_t x) const override
    {
        return std::span(m_bits).subspan(x * m_words, m_words);
    }
    Sighting sight(const Region& region) const override;
    std::optional<BigInt> numberedColumns() const override { return big(std::ssize(m_pairsBefore) - 1); }
    BigInt pairsBefore(const BigInt& x) const override;
    bool machinePairs(std::int64_t first, std::span<Cell> out) const override;
    Square lowerPair(const BigInt& number) const override;

private:
    bool isCold(const Square& square) const override { return isCold(toCell(square)); }
    std::vector<Square> coldCandidates(const Movement& movement, const Square& from) const override;
    std::vector<Square> collect(const Region& region) const override;

    /// As if that side were the upper one.
    std::vector<Beam> beamsOnSide(bool isLower, double scale) const;
    bool isCold(Cell cell) const { return (m_bits[cell.x * m_words + cell.y / 64] >> cell.y % 64 & 1) != 0; }
    /// Visits the cold squares whose coordinates are both multiples of the stride.
    template <typename Visit>
    void forEachIn(const Region& region, int stride, Visit visit) const;
    /// The cold squares in the region, and in up to 63 rows above and below it.
    std::int64_t countAround(const Region& region) const;

    int m_side;
    int m_words;
    std::vector<std::uint64_t> m_bits;
    std::vector<std::int64_t> m_pairsBefore;
};

} // namespace wythoff
