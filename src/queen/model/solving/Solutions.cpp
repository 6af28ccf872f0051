#include "queen/model/solving/Solutions.h"
#include "common/text/InputError.h"

#include <bit>

namespace wythoff {

Solutions::Solutions(Activity& activity)
    : m_coldJob(activity), m_proofJob(activity), m_grundyJob(activity), m_rowsJob(activity)
{
    for (Job* job : jobs()) {
        connect(job, &Job::abandoned, this, [this] {
            m_stopped = true;
            emit changed();
        });
    }
    setVariant(m_variant);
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

void Solutions::setVariant(const Variant& variant)
{
    if (m_solution && variant == m_variant)
        return;
    for (Job* job : jobs())
        job->discard();
    m_variant = variant;
    Progress progress;
    m_wantedBound = variant.method().quickBound();
    m_solution = variant.method().solve(m_wantedBound, progress);
    m_grundy = nullptr;
    m_attempt.reset();
    m_wantedSide = 0;
    m_wantedRow.reset();
    m_stopped = false;
    m_fault.clear();
    m_judge.emplace(variant.rules(), m_solution);
    if (variant.method().beamBound() > m_wantedBound)
        solveTo(variant.method().beamBound());
    prove();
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
    if (square.larger() >= grundySide() && !m_wantedRow)
        coverRow(0);
}

void Solutions::coverRow(int row)
{
    if (!hasProvedRows() || row > GrundyRows::highestRow || (m_wantedRow == row && m_rowsJob.isRunning()))
        return;
    m_wantedRow = row;
    if (!m_edges && !m_rowsJob.isRunning() && !m_stopped)
        start(
            m_rowsJob, tr("Computing Grundy values"),
            [](Progress& progress) {
                return std::make_shared<const GrundyRows>(0, GrundyRows::lastEdgeRow, progress);
            },
            [this](GrundyRowsPtr edges) {
                m_edges = std::move(edges);
                coverRow(m_wantedRow.value_or(0));
                emit changed();
            });
    else if (m_edges && !periodOf(row) && !m_stopped)
        start(
            m_rowsJob, tr("Computing Grundy values"),
            [row](Progress& progress) {
                return std::make_shared<GrundyRows::Period>(GrundyRows(row, row, progress).periodOf(row));
            },
            [this, row](const std::shared_ptr<GrundyRows::Period>& period) {
                m_periods[row] = *period;
                emit changed();
            });
}

bool Solutions::hasProvedRows() const
{
    return m_variant.rules().hasGrundyValues() && m_variant.rules().movement == Movement::queen();
}

std::optional<GrundyRows::Period> Solutions::periodOf(int row) const
{
    if (edges() && row <= m_edges->last())
        return m_edges->periodOf(row);
    return edges() && m_periods.contains(row) ? std::optional(m_periods.at(row)) : std::nullopt;
}

void Solutions::resume()
{
    m_stopped = false;
    if (m_solution->reach().shape != Reach::Shape::Everywhere && m_solution->reach().bound < m_wantedBound)
        solveTo(m_wantedBound);
    if (m_wantedSide > (m_grundy ? m_grundy->width() : 0))
        solveGrundyTo(m_wantedSide);
    if (m_wantedRow)
        coverRow(*m_wantedRow);
    prove();
    emit changed();
}

void Solutions::solveTo(const BigInt& bound)
{
    m_wantedBound = bound;
    if (m_stopped || m_solution->proof() != nullptr)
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

void Solutions::prove()
{
    using Found = std::pair<ProofAttempt, SolutionPtr>;
    if (!m_variant.method().mayProve || m_attempt)
        return;
    start(
        m_proofJob, tr("Looking for a proof"),
        [variant = m_variant](Progress& progress) {
            Found found{proveColdSquares(variant.rules(), variant.method(), progress),
                        variant.method().prove(progress)};
            if (found.first.proof && !found.second)
                found.first = {.obstacle = ProofAttempt::Obstacle::TooIntricate};
            return std::make_shared<Found>(found);
        },
        [this](const std::shared_ptr<Found>& found) {
            m_attempt = found->first;
            if (found->second) {
                m_coldJob.discard();
                m_solution = found->second;
            }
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
