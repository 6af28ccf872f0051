#pragma once

#include "queen/solver/Solution.h"
#include "queen/solver/cold/Chain.h"

namespace wythoff {

/// Which pairs of a chain are a rule's cold squares.
struct ChainSelection {
    /// Above the diagonal the pairs upperFirst, upperFirst + stride, …; below it likewise, mirrored.
    int stride = 1;
    int upperFirst = 0;
    int lowerFirst = 0;
    /// Upper cold squares that come before those, mirrored too.
    std::vector<Square> head = {};
};

/// Cold squares in closed form: no table and no search, at any size.
/// The rule's moves must run along rows, columns or diagonals, or be slides that gain at least half a square
/// on Wythoff's beams with each step.
class ChainSolution final : public Solution {
public:
    ChainSolution(std::unique_ptr<const Chain> chain, const Slope& slope, ChainSelection selection = {},
                  const Reach& reach = {});

    Sighting sight(const Region& region) const override;
    std::optional<BigInt> numberedColumns() const override;
    BigInt pairsBefore(const BigInt& x) const override;
    std::vector<Square> pairs(const BigInt& first, int count) const override;
    bool machinePairs(std::int64_t first, std::span<Cell> out) const override;
    Square lowerPair(const BigInt& number) const override;
    int lookupsPerFrame(const BigInt& size) const override { return m_chain->lookupsPerFrame(size); }

private:
    enum class Side { Upper, Lower };
    /// Consecutive cold squares on one side, by their numbers there.
    struct Run {
        BigInt first;
        BigInt count;
    };

    bool isCold(const Square& square) const override;
    std::vector<Square> coldCandidates(const Movement& movement, const Square& from) const override;
    std::vector<Square> collect(const Region& region) const override;

    int firstOn(Side side) const;
    BigInt selectedBelow(Side side, const BigInt& chainCount) const;
    Run runIn(Side side, Region region) const;
    std::vector<Square> squaresOn(Side side, const BigInt& first, int count) const;
    std::vector<Square> headSquares() const;
    /// The cold squares near where the slide crosses a beam.
    void addCrossings(Step slide, const Square& from, std::vector<Square>& squares) const;
    void addSelected(const Chain::Link& link, std::vector<Square>& squares) const;

    std::unique_ptr<const Chain> m_chain;
    ChainSelection m_selection;
};

} // namespace wythoff
