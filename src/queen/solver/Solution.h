#pragma once

#include "common/math/Slope.h"
#include "queen/game/Movement.h"
#include "queen/game/Sighting.h"

#include <limits>
#include <memory>
#include <span>

namespace wythoff {

struct Proof;

/// Cold: the player to move loses. Hot: the player to move wins.
enum class Heat { Cold, Hot, Unknown };

/// The part of the board that is solved. With a square it holds all her options.
struct Reach {
    enum class Shape { Everywhere, Strips, Box };

    Shape shape = Shape::Everywhere;
    /// The largest solved value of the smaller pile (Strips) or the larger one (Box).
    BigInt bound = 0;

    /// The bound that a reach of this shape needs to cover the square.
    BigInt boundFor(const Square& square) const;
    bool covers(const Square& square) const { return boundFor(square) <= bound; }
};

/// A line through the corner that upper cold squares crowd around. Its mirror image is implied.
struct Beam {
    Slope slope;
    /// Of the upper cold squares.
    double share = 1;
    bool proved = false;

    /// What an estimate rests on: the pairs with fromX ≤ x ≤ toX.
    struct Evidence {
        std::int64_t fromX = 0;
        std::int64_t toX = 0;
        /// Of y/x.
        double lowest = 0;
        double highest = 0;
        /// Where the pairs follow a straight line, y = slope · x + intercept. Otherwise the slope is the
        /// median of y/x.
        std::optional<double> intercept = {};
    };
    std::optional<Evidence> evidence = {};
    /// False for a rule that is not symmetric. Its beams below the diagonal are listed too.
    bool hasMirror = true;
    /// Of a beam so thin that an even sample would miss it: the numbers of its pairs, ascending.
    std::shared_ptr<const std::vector<std::int64_t>> members = nullptr;

    double intercept() const { return evidence ? evidence->intercept.value_or(0) : 0; }
    /// Whether y/x varies too much for one slope to describe it.
    bool swings() const
    {
        return evidence && !evidence->intercept && evidence->highest - evidence->lowest > 0.005;
    }
};

/// At most that many of a thin beam's pair numbers from `first` up to `end`, spread evenly.
std::vector<std::int64_t> membersAmong(const Beam& beam, const BigInt& first, const BigInt& end, int most);
Spot spotIn(const Region& region, const Square& square);

/// The cold squares of one rule, as far as they are known. Immutable, so threads may share it.
/// A "pair" is an upper cold square (x ≤ y); pairs are numbered from 0 in order of x, then y.
class Solution {
public:
    virtual ~Solution() = default;

    const Reach& reach() const { return m_reach; }
    /// Lowest first.
    const std::vector<Beam>& beams() const { return m_beams; }
    /// Before any pawns are set, and with no imitation pending.
    Heat heat(const Square& square) const;
    /// Sorted. Empty beyond the reach.
    std::vector<Square> coldOptions(const Movement& movement, const Square& from) const;
    /// A bit for each row of a solved column, where the solution is kept that way, as a formula's is.
    virtual std::span<const std::uint64_t> coldBits(std::int64_t /*x*/) const { return {}; }
    /// The same as coldOptions(), from a solution that can give them without listing them.
    virtual std::optional<SquareSet> winningSquares(const Square& /*from*/) const { return std::nullopt; }
    /// Null unless it is an automaton that was proved.
    virtual const Proof* proof() const { return nullptr; }
    /// Whether a long strip may hold far more cold squares than can be listed.
    virtual bool fillsAreas() const { return false; }
    /// The known ones, sorted.
    std::vector<Square> coldIn(const Region& region) const;
    virtual Sighting sight(const Region& region) const = 0;

    /// Pairs with x below this are all numbered; no value where all pairs are.
    virtual std::optional<BigInt> numberedColumns() const = 0;
    std::optional<BigInt> pairCount() const;
    /// Whether even the first column may hold cold squares without end, so that no pair has a number.
    bool isUnnumbered() const { return reach().bound > 0 && numberedColumns() == 0; }
    /// Whether a proof has counted its pairs, as far as any pile may be asked about.
    bool numbersAllInReach() const
    {
        return proof() != nullptr && numberedColumns() && !fitsMachine(*numberedColumns());
    }
    /// How many numbered pairs lie left of column x.
    virtual BigInt pairsBefore(const BigInt& x) const = 0;
    /// All of them must be numbered.
    virtual std::vector<Square> pairs(const BigInt& first, int count) const = 0;
    /// The same, fast. False if the numbers are too large for that.
    virtual bool machinePairs(std::int64_t first, std::span<Cell> out) const = 0;
    Square pair(const BigInt& number) const { return pairs(number, 1).front(); }
    /// The counterpart of pair() on or below the main diagonal.
    virtual Square lowerPair(const BigInt& number) const { return pair(number).mirrored(); }
    /// The number of the pair that the square is, or mirrors.
    std::optional<BigInt> pairNumber(const Square& square) const;

    /// How many scattered pairs of that size a chart may look up without a noticeable delay. A count, not a
    /// time, so that the same question always gives the same picture.
    virtual int lookupsPerFrame(const BigInt& /*size*/) const { return std::numeric_limits<int>::max(); }

protected:
    explicit Solution(Reach reach) : m_reach(std::move(reach)) {}
    void setBeams(std::vector<Beam> beams) { m_beams = std::move(beams); }

    virtual bool isCold(const Square& square) const = 0;
    /// Cold squares that include all the cold options, in any order, perhaps repeated.
    virtual std::vector<Square> coldCandidates(const Movement& movement, const Square& from) const = 0;
    virtual std::vector<Square> collect(const Region& region) const = 0;

private:
    Reach m_reach;
    std::vector<Beam> m_beams;
};

using SolutionPtr = std::shared_ptr<const Solution>;

/// A solution that is stored square by square, and so lies within machine integers.
class StoredSolution : public Solution {
public:
    std::vector<Square> pairs(const BigInt& first, int count) const final;

protected:
    using Solution::Solution;
};

} // namespace wythoff
