#pragma once

#include "common/jobs/Job.h"
#include "queen/families/GdwnSurvey.h"

#include <QAbstractTableModel>
#include <map>

namespace wythoff {

/// A cell for each GDWN pair (p, q): what is computed, above what the conjecture predicts.
class GdwnMapModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int largestQ = 20;
    static constexpr int pairCount = largestQ * (largestQ - 1) / 2;
    /// A GdwnOutcome as an int; nothing until the cell is computed.
    static constexpr int outcomeRole = Qt::UserRole;

    explicit GdwnMapModel(Activity& activity, QObject* parent = nullptr);

    /// No value where p ≥ q.
    static std::optional<Step> pairAt(const QModelIndex& index);
    int computedCount() const { return static_cast<int>(m_observed.size()); }
    int disagreementCount() const;
    bool isComputing() const { return m_job.isRunning(); }
    /// Goes on from the first pair that is not yet computed.
    void setComputing(bool computing);

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : largestQ - 1;
    }
    int columnCount(const QModelIndex& parent = {}) const override { return rowCount(parent); }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// The work started, advanced or stopped.
    void progressed();

private:
    void record(GdwnOutcome outcome);

    std::map<Step, GdwnOutcome> m_observed;
    Step m_next{1, 2};
    Job m_job;
};

} // namespace wythoff
