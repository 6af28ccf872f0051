#pragma once

#include "common/jobs/Job.h"
#include "queen/scene/ShownAnswers.h"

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
    const Judge& judge() const { return *m_judge; }
    ShownAnswers shownUnder(const DisplayState& state) const
    {
        return {m_variant.rules(), {m_solution, m_grundy}, state};
    }

    void cover(const Square& square);
    void coverPairs(const BigInt& count);
    void coverGrundy(const Square& square);
    /// The limit for this rule.
    int grundySide() const { return wythoff::grundySide(m_variant.rules().movement, windowLimits); }
    bool isWorking() const { return m_coldJob.isRunning() || m_grundyJob.isRunning(); }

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
    void solveGrundyTo(int side);
    void publish();

    Variant m_variant;
    SolutionPtr m_solution;
    GrundyPtr m_grundy;
    std::optional<Judge> m_judge;
    BigInt m_wantedBound;
    int m_wantedSide = 0;
    bool m_stopped = false;
    QString m_fault;
    Job m_coldJob;
    Job m_grundyJob;
};

} // namespace wythoff
