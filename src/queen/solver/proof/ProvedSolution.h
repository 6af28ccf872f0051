#pragma once

#include "queen/solver/proof/NumberedPairs.h"
#include "queen/solver/proof/Prover.h"

#include <algorithm>

namespace wythoff {

/// A rule's cold squares, from their proved automaton. It reaches past any pile that may be asked about.
class ProvedSolution final : public Solution {
public:
    /// `known` are the beams that a theorem gives, if any. Throws PastLimit and Cancelled.
    ProvedSolution(std::shared_ptr<const Proof> proof, const Rules& rules, const std::vector<Beam>& known,
                   Budget& budget, Progress& progress);

    const Proof* proof() const override { return m_proof.get(); }
    bool fillsAreas() const override { return m_fillsAreas; }
    std::optional<SquareSet> winningSquares(const Square& from) const override;
    Sighting sight(const Region& region) const override;
    std::optional<BigInt> numberedColumns() const override { return m_upper.columns(); }
    BigInt pairsBefore(const BigInt& x) const override
    {
        return m_upper.before(std::clamp<BigInt>(x, 0, reach().bound));
    }
    std::vector<Square> pairs(const BigInt& first, int count) const override
    {
        return m_upper.pairs(first, count);
    }
    bool machinePairs(std::int64_t first, std::span<Cell> out) const override
    {
        return m_upper.machinePairs(first, out);
    }
    Square lowerPair(const BigInt& number) const override;
    int lookupsPerFrame(const BigInt& size) const override;

private:
    bool isCold(const Square& square) const override;
    std::vector<Square> coldCandidates(const Movement& movement, const Square& from) const override;
    std::vector<Square> collect(const Region& region) const override;
    std::vector<Beam> findBeams(double scale, Progress& progress) const;

    std::shared_ptr<const Proof> m_proof;
    const PlaceValues& m_places;
    SquareLanguage m_squares;
    /// The moves to cold squares.
    Automaton m_wins;
    NumberedPairs m_upper;
    /// Of the mirror image, where that differs.
    std::optional<NumberedPairs> m_lower;
    bool m_fillsAreas = false;
};

} // namespace wythoff
