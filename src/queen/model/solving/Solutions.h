#pragma once

#include "common/jobs/Job.h"
#include "queen/scene/ShownAnswers.h"
#include "queen/solver/proof/Prover.h"

#include <map>

namespace wythoff {

/// What is solved of one rule. It grows in the background, as far as anyone asks and the limits allow.
class Solutions : public QObject {
    Q_OBJECT

public:
    explicit Solutions(Activity& activity);

    /// Solves the corner at once, so there is always a solution. Emits nothing: the caller knows.
    void setVariant(const Variant& variant);
    const Variant& variant() const { return m_variant; }
    const SolutionPtr& solution() const { return m_solution; }
    /// Null until some have been asked for and computed.
    const GrundyPtr& grundy() const { return m_grundy; }
    /// Null until a square beyond the table has been asked for, and for any rule but Wythoff's.
    GrundyRowsPtr edges() const { return hasProvedRows() ? m_edges : nullptr; }
    std::optional<GrundyRows::Period> periodOf(int row) const;
    /// No value until the search for a proof has ended, and for a rule that needs none.
    const std::optional<ProofAttempt>& proofAttempt() const { return m_attempt; }
    bool isProving() const { return m_proofJob.isRunning(); }
    const Judge& judge() const { return *m_judge; }
    ShownAnswers shownUnder(const DisplayState& state) const
    {
        return {m_variant.rules(), {m_solution, m_grundy, nullptr, edges()}, state};
    }

    void cover(const Square& square);
    void coverPairs(const BigInt& count);
    void coverGrundy(const Square& square);
    /// Proves that row's period, where it can be, and the edges with it.
    void coverRow(int row);
    /// The limit for this rule.
    int grundySide() const { return wythoff::grundySide(m_variant.rules().movement, windowLimits); }
    bool isWorking() const
    {
        return m_coldJob.isRunning() || m_proofJob.isRunning() || m_grundyJob.isRunning() ||
               m_rowsJob.isRunning();
    }

    /// After Cancel nothing more is solved until resume(), or another rule.
    bool isStopped() const { return m_stopped; }
    void resume();
    /// Why the rule cannot be solved further, such as that its formula divides by zero far out. Else empty.
    const QString& fault() const { return m_fault; }

signals:
    /// More is known, or the work has stopped.
    void changed();

private:
    template <typename Work, typename Done>
    void start(Job& job, const QString& title, Work work, Done done);
    void solveTo(const BigInt& bound);
    void prove();
    void solveGrundyTo(int side);
    bool hasProvedRows() const;
    std::array<Job*, 4> jobs() { return {&m_coldJob, &m_proofJob, &m_grundyJob, &m_rowsJob}; }
    void publish();

    Variant m_variant;
    SolutionPtr m_solution;
    GrundyPtr m_grundy;
    GrundyRowsPtr m_edges;
    /// Of rows above the edges.
    std::map<int, GrundyRows::Period> m_periods;
    std::optional<ProofAttempt> m_attempt;
    std::optional<Judge> m_judge;
    BigInt m_wantedBound;
    int m_wantedSide = 0;
    std::optional<int> m_wantedRow;
    bool m_stopped = false;
    QString m_fault;
    Job m_coldJob;
    Job m_proofJob;
    Job m_grundyJob;
    Job m_rowsJob;
};

} // namespace wythoff
