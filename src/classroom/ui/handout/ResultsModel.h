#pragma once

#include "classroom/handout/ClassResults.h"

#include <QAbstractTableModel>

namespace wythoff {

/// A row for each pupil. The columns are the name, each step that has a task, and an empty one. Why a code
/// was refused stands in place of the first step, for the view to spread over them all.
class ResultsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setResults(ClassResults results, const Lesson& lesson);
    const ClassResults& results() const { return m_results; }
    /// The index in the lesson. No value for the other columns.
    std::optional<int> stepOf(int column) const;
    /// What the signs mean.
    static QString legend();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    ClassResults m_results;
    QStringList m_captions;
};

} // namespace wythoff
