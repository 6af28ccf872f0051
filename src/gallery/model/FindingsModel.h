#pragma once

#include "common/jobs/Job.h"
#include "gallery/census/Census.h"

#include <QAbstractTableModel>

namespace wythoff::gallery {

/// Runs a census in the background, and lists what it counted.
class FindingsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit FindingsModel(Activity& activity) : m_counting(activity) {}

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_findings.rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 3; }
    QVariant data(const QModelIndex& index, int role) const override;

    void count(const Census& census, const QString& arguments);
    void clear() { show({}, {}); }
    const CensusResult& findings() const { return m_findings; }
    /// Why the arguments were refused.
    const QString& refusal() const { return m_refusal; }

private:
    void show(CensusResult findings, const QString& refusal);

    Job m_counting;
    CensusResult m_findings;
    QString m_refusal;
};

} // namespace wythoff::gallery
