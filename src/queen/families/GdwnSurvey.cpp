#include "queen/families/GdwnSurvey.h"

namespace wythoff {

Variant gdwnVariant(int p, int q)
{
    return Variant::parse(QStringLiteral("gdwn:%1,%2").arg(p).arg(q));
}

GdwnOutcome observeGdwn(int p, int q, std::int64_t maxX, Progress& progress)
{
    const SolutionPtr solution = gdwnVariant(p, q).method().solve(big(maxX), progress);
    if (solution->beams().size() > 1)
        return GdwnOutcome::Splits;
    std::vector<Cell> own(toMachine(solution->pairCount().value()));
    std::vector<Cell> classic(own.size());
    solution->machinePairs(0, own);
    Method::beatty(1, 1).solve(0, progress)->machinePairs(0, classic);
    return own == classic ? GdwnOutcome::SameAsWythoff : GdwnOutcome::OneBeam;
}

GdwnOutcome predictGdwn(int p, int q)
{
    Progress progress;
    const SolutionPtr classic = Method::beatty(1, 1).solve(0, progress);
    if (classic->heat({p, q}) == Heat::Cold || classic->heat({p - 1, q - 1}) == Heat::Cold)
        return GdwnOutcome::Splits;
    const bool belowGolden = q * q < p * q + p * p;
    return belowGolden ? GdwnOutcome::SameAsWythoff : GdwnOutcome::OneBeam;
}

} // namespace wythoff
