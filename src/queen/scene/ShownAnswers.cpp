#include "queen/scene/ShownAnswers.h"

namespace wythoff {

namespace {

/// Knows no square.
class BeamsOnly final : public Solution {
public:
    explicit BeamsOnly(std::vector<Beam> beams) : Solution({Reach::Shape::Box, -1})
    {
        setBeams(std::move(beams));
    }

    Sighting sight(const Region& /*region*/) const override { return {}; }
    std::optional<BigInt> numberedColumns() const override { return 0; }
    BigInt pairsBefore(const BigInt& /*x*/) const override { return 0; }
    std::vector<Square> pairs(const BigInt& /*first*/, int /*count*/) const override { return {}; }
    bool machinePairs(std::int64_t /*first*/, std::span<Cell> /*out*/) const override { return false; }

private:
    bool isCold(const Square& /*square*/) const override { return false; }
    std::vector<Square> coldCandidates(const Movement& /*movement*/, const Square& /*from*/) const override
    {
        return {};
    }
    std::vector<Square> collect(const Region& /*region*/) const override { return {}; }
};

/// Another solution's squares, without its beams.
class SquaresOnly final : public Solution {
public:
    explicit SquaresOnly(SolutionPtr whole) : Solution(whole->reach()), m_whole(std::move(whole)) {}

    Sighting sight(const Region& region) const override { return m_whole->sight(region); }
    std::optional<BigInt> numberedColumns() const override { return m_whole->numberedColumns(); }
    BigInt pairsBefore(const BigInt& x) const override { return m_whole->pairsBefore(x); }
    std::vector<Square> pairs(const BigInt& first, int count) const override
    {
        return m_whole->pairs(first, count);
    }
    bool machinePairs(std::int64_t first, std::span<Cell> out) const override
    {
        return m_whole->machinePairs(first, out);
    }
    std::span<const std::uint64_t> coldBits(std::int64_t x) const override { return m_whole->coldBits(x); }
    std::optional<SquareSet> winningSquares(const Square& from) const override
    {
        return m_whole->winningSquares(from);
    }
    const Proof* proof() const override { return m_whole->proof(); }
    bool fillsAreas() const override { return m_whole->fillsAreas(); }
    Square lowerPair(const BigInt& number) const override { return m_whole->lowerPair(number); }
    int lookupsPerFrame(const BigInt& size) const override { return m_whole->lookupsPerFrame(size); }

private:
    bool isCold(const Square& square) const override { return m_whole->heat(square) == Heat::Cold; }
    std::vector<Square> coldCandidates(const Movement& movement, const Square& from) const override
    {
        return m_whole->coldOptions(movement, from);
    }
    std::vector<Square> collect(const Region& region) const override { return m_whole->coldIn(region); }

    SolutionPtr m_whole;
};

} // namespace

ShownAnswers::ShownAnswers(const Rules& rules, const SolverResults& results, const DisplayState& display)
    : hasColdSquares(display.mayReveal(Layer::ColdSquares)), hasBeams(display.mayReveal(Layer::Beams)),
      hasGrundyValues(display.mayReveal(Layer::Grundy))
{
    const std::vector<Beam>& beams = results.solution->beams();
    const SolutionPtr squares = hasBeams ? results.solution : std::make_shared<SquaresOnly>(results.solution);
    solution = hasColdSquares ? squares : std::make_shared<BeamsOnly>(hasBeams ? beams : std::vector<Beam>());
    grundy = hasGrundyValues ? results.grundy : nullptr;
    if (grundy && display.askedValue)
        grundy = std::make_shared<GrundyTable>(grundy->nearerThan(toCell(*display.askedValue)));
    edges = grundy && !display.askedValue ? results.edges : nullptr;
    compared = hasColdSquares ? results.compared : nullptr;
    if (display.mayReveal(Layer::Verdicts))
        judge.emplace(rules, squares, results.grundy);
    heats = hasColdSquares || judge ? squares : nullptr;
    beamsAreEstimated = hasColdSquares && (beams.empty() || !beams.front().proved);
}

} // namespace wythoff
