#include "queen/model/solving/Solutions.h"
#include "common/text/InputError.h"

#include <bit>

namespace wythoff {

Solutions::Solutions(Activity& activity) : m_coldJob(activity), m_grundyJob(activity)
{
    for (Job* job : {&m_coldJob, &m_grundyJob}) {
        connect(job, &Job::abandoned, this, [this] {
            m_stopped = true;
            emit changed();
        });
    }
    setVariant(m_variant);
}

void Solutions::setVariant(const Variant& variant)
{
    if (m_solution && variant == m_variant)
        return;
    m_coldJob.discard();
    m_grundyJob.discard();
    m_variant = variant;
    Progress progress;
    m_wantedBound = variant.method().quickBound();
    m_solution = variant.method().solve(m_wantedBound, progress);
    m_grundy = nullptr;
    m_wantedSide = 0;
    m_stopped = false;
    m_fault.clear();
    m_judge.emplace(variant.rules(), m_solution);
    if (variant.method().beamBound() > m_wantedBound)
        solveTo(variant.method().beamBound());
}

void Solutions::cover(const Square& square)
{
    const Method& method = m_variant.method();
    const BigInt bound = std::min(method.boundFor(square), method.limit(windowLimits));
    if (bound > m_wantedBound)
        solveTo(method.boundAhead(bound));
}

void Solutions::coverPairs(const BigInt& count)
{
    const std::optional<BigInt> known = m_solution->pairCount();
    if (!known || *known >= count)
        return;
    const BigInt bound = (m_solution->reach().bound + 1) * count / (*known + 1) + 1;
    cover({bound, bound});
}

void Solutions::coverGrundy(const Square& square)
{
    const auto needed = static_cast<unsigned>(
        clampToMachine(square.larger() + 1, m_variant.method().isSlow ? 64 : 128, grundySide()));
    if (m_variant.rules().hasGrundyValues() && static_cast<int>(needed) > m_wantedSide)
        solveGrundyTo(static_cast<int>(std::bit_ceil(needed)));
}

void Solutions::resume()
{
    m_stopped = false;
    if (m_solution->reach().shape != Reach::Shape::Everywhere && m_solution->reach().bound < m_wantedBound)
        solveTo(m_wantedBound);
    if (m_wantedSide > (m_grundy ? m_grundy->width() : 0))
        solveGrundyTo(m_wantedSide);
    emit changed();
}

// A fault of the rule is no failure of the job, whose report would interrupt whoever is typing the rule.
template <typename Work, typename Done>
void Solutions::start(Job& job, const QString& title, Work work, Done done)
{
    using Result = std::pair<std::invoke_result_t<Work, Progress&>, QString>;
    job.start(
        title,
        [work](Progress& progress) -> Result {
            try {
                return {work(progress), {}};
            } catch (const InputError& error) {
                return {nullptr, error.message()};
            }
        },
        [this, done](const Result& result) {
            if (result.first) {
                done(result.first);
                return;
            }
            m_fault = result.second;
            m_stopped = true;
            emit changed();
        });
}

void Solutions::solveTo(const BigInt& bound)
{
    m_wantedBound = bound;
    if (m_stopped)
        return;
    start(
        m_coldJob, tr("Solving %1").arg(m_variant.title()),
        [method = m_variant.method(),
         display = m_variant.method().stageToward(m_solution->reach().bound, bound)](Progress& progress) {
            return method.solve(display, progress);
        },
        [this](SolutionPtr solution) {
            m_solution = std::move(solution);
            if (m_solution->reach().shape == Reach::Shape::Box && m_solution->reach().bound < m_wantedBound)
                solveTo(m_wantedBound);
            publish();
        });
}

void Solutions::solveGrundyTo(int side)
{
    m_wantedSide = side;
    if (m_stopped)
        return;
    start(
        m_grundyJob, tr("Computing Grundy values"),
        [movement = m_variant.rules().movement, side](Progress& progress) {
            return std::make_shared<const GrundyTable>(movement, side, side, progress);
        },
        [this](GrundyPtr grundy) {
            m_grundy = std::move(grundy);
            publish();
        });
}

void Solutions::publish()
{
    m_judge.emplace(m_variant.rules(), m_solution, m_grundy);
    emit changed();
}

} // namespace wythoff
