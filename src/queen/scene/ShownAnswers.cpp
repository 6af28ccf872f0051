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

ShownAnswers::ShownAnswers(const Rules& rules, const Findings& findings, const Staging& staging)
    : hasColdSquares(staging.mayReveal(Layer::ColdSquares)), hasBeams(staging.mayReveal(Layer::Beams)),
      hasGrundyValues(staging.mayReveal(Layer::Grundy))
{
    const std::vector<Beam>& beams = findings.solution->beams();
    const SolutionPtr squares =
        hasBeams ? findings.solution : std::make_shared<SquaresOnly>(findings.solution);
    solution = hasColdSquares ? squares : std::make_shared<BeamsOnly>(hasBeams ? beams : std::vector<Beam>());
    grundy = hasGrundyValues ? findings.grundy : nullptr;
    if (grundy && staging.askedValue)
        grundy = std::make_shared<GrundyTable>(grundy->nearerThan(toCell(*staging.askedValue)));
    compared = hasColdSquares ? findings.compared : nullptr;
    if (staging.mayReveal(Layer::Verdicts))
        judge.emplace(rules, squares, findings.grundy);
    heats = hasColdSquares || judge ? squares : nullptr;
    beamsAreEstimated = hasColdSquares && (beams.empty() || !beams.front().proved);
}

} // namespace wythoff
