#include "queen/families/GdwnSurvey.h"

#include "common/math/Parallel.h"
#include "queen/solver/cold/BeamEstimate.h"

namespace wythoff {

Variant gdwnVariant(int p, int q)
{
    return Variant::parse(QStringLiteral("gdwn:%1,%2").arg(p).arg(q));
}

GdwnFinding examineGdwn(Step slide, std::int64_t maxX, Progress& progress)
{
    const Rules rules{Movement::queen().addSlide(slide)};
    const SolutionPtr solution = Method::sieve(rules).solve(big(maxX), progress);
    std::vector<Beam> beams =
        maxX == usualBeamRange ? solution->beams() : estimateBeams(*solution, maxX, rules.scale(), progress);
    for (Beam& beam : beams) // A survey keeps thousands of them.
        beam.members = nullptr;
    if (beams.size() != 1)
        return {slide, beams.empty() ? GdwnOutcome::NotKnown : GdwnOutcome::Splits, beams};
    std::vector<Cell> own(toMachine(solution->pairCount().value()));
    std::vector<Cell> classic(own.size());
    solution->machinePairs(0, own);
    Method::beatty(1, 1).solve(0, progress)->machinePairs(0, classic);
    return {slide, own == classic ? GdwnOutcome::SameAsWythoff : GdwnOutcome::OneBeam, beams};
}

std::vector<GdwnFinding> examineGdwn(const std::vector<Step>& slides, std::int64_t maxX, Progress& progress)
{
    std::vector<GdwnFinding> results(slides.size());
    std::atomic<std::size_t> next = 0;
    // A listener is for one thread, so the others only heed Cancel.
    const auto work = [&](bool reports) {
        Progress own([&](double) { progress.checkpoint(); });
        for (std::size_t index = next++; index < slides.size(); index = next++) {
            if (reports)
                progress.report(static_cast<double>(index) / static_cast<double>(slides.size()));
            results[index] = examineGdwn(slides[index], maxX, own);
        }
    };
    runInParallel(static_cast<int>(slides.size()), work);
    return results;
}

std::vector<Step> gdwnSlides(int largestQ)
{
    std::vector<Step> slides;
    for (int q = 2; q <= largestQ; ++q) {
        for (int p = 1; p < q; ++p)
            slides.push_back({p, q});
    }
    return slides;
}

GdwnOutcome predictGdwn(int p, int q)
{
    static const SolutionPtr classic = [] {
        Progress progress;
        return Method::beatty(1, 1).solve(0, progress);
    }();
    if (classic->heat({p, q}) == Heat::Cold || classic->heat({p - 1, q - 1}) == Heat::Cold)
        return GdwnOutcome::Splits;
    const bool belowGolden = q * q < p * q + p * p;
    return belowGolden ? GdwnOutcome::SameAsWythoff : GdwnOutcome::OneBeam;
}

} // namespace wythoff
