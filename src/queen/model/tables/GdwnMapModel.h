#pragma once

#include "common/jobs/Job.h"
#include "queen/families/GdwnSurvey.h"

#include <QAbstractTableModel>

namespace wythoff {

/// A cell for each GDWN pair (p, q): what is computed, above what the conjecture predicts.
class GdwnMapModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Of the map as it opens.
    static constexpr int largestQ = 20;
    static constexpr int pairCount = largestQ * (largestQ - 1) / 2;
    /// A GdwnOutcome as an int; nothing until the cell is computed.
    static constexpr int outcomeRole = Qt::UserRole;

    /// What a cell says.
    enum class Cells { Outcomes, Slopes, Colours };

    explicit GdwnMapModel(Activity& activity, QObject* parent = nullptr);

    /// In the order of GdwnOutcome.
    static QStringList outcomeWords();
    /// No value where p ≥ q.
    static std::optional<Step> pairAt(const QModelIndex& index);
    /// What is computed is kept, also outside a smaller map.
    void setLastQ(int q);
    void setCells(Cells cells);
    int cellCount() const { return m_lastQ * (m_lastQ - 1) / 2; }
    /// In the order of gdwnSlides().
    std::vector<GdwnFinding> results() const { return {m_found.begin(), m_found.begin() + computedCount()}; }
    int computedCount() const { return std::min(cellCount(), static_cast<int>(m_found.size())); }
    int disagreementCount() const;
    bool isComputing() const { return m_job.isRunning(); }
    /// Goes on from the first pair that is not yet computed.
    void setComputing(bool computing);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_lastQ - 1; }
    int columnCount(const QModelIndex& parent = {}) const override { return rowCount(parent); }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// The work started, advanced or stopped.
    void progressed();

private:
    void record(const std::vector<GdwnFinding>& results);

    std::vector<GdwnFinding> m_found;
    /// The places among them where the conjecture predicts otherwise.
    std::vector<int> m_disagreements;
    int m_lastQ = largestQ;
    Cells m_cells = Cells::Outcomes;
    Job m_job;
};

} // namespace wythoff
