#include "queen/model/GdwnMapModel.h"

#include "queen/solver/cold/BeamEstimate.h"

#include <algorithm>

namespace wythoff {

GdwnMapModel::GdwnMapModel(Activity& activity, QObject* parent) : QAbstractTableModel(parent), m_job(activity)
{
    connect(&m_job, &Job::abandoned, this, &GdwnMapModel::progressed);
}

std::optional<Step> GdwnMapModel::pairAt(const QModelIndex& index)
{
    const Step pair{index.column() + 1, index.row() + 2};
    return index.isValid() && pair.dx < pair.dy ? std::optional(pair) : std::nullopt;
}

int GdwnMapModel::disagreementCount() const
{
    return static_cast<int>(std::count_if(m_observed.begin(), m_observed.end(), [](const auto& cell) {
        return cell.second != predictGdwn(cell.first.dx, cell.first.dy);
    }));
}

void GdwnMapModel::setComputing(bool computing)
{
    if (computing && m_next.dy <= largestQ)
        m_job.start(
            tr("Mapping GDWN pairs"),
            [pair = m_next](Progress& progress) {
                return observeGdwn(pair.dx, pair.dy, usualBeamRange, progress);
            },
            [this](GdwnOutcome outcome) { record(outcome); });
    else
        m_job.discard();
    emit progressed();
}

void GdwnMapModel::record(GdwnOutcome outcome)
{
    const QModelIndex cell = index(m_next.dy - 2, m_next.dx - 1);
    m_observed[m_next] = outcome;
    m_next = m_next.dx + 1 < m_next.dy ? Step{m_next.dx + 1, m_next.dy} : Step{1, m_next.dy + 1};
    emit dataChanged(cell, cell);
    setComputing(true);
}

Qt::ItemFlags GdwnMapModel::flags(const QModelIndex& index) const
{
    return pairAt(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

QVariant GdwnMapModel::data(const QModelIndex& index, int role) const
{
    const std::optional<Step> pair = pairAt(index);
    if (!pair)
        return {};
    const auto observed = m_observed.find(*pair);
    const int seen = observed != m_observed.end() ? static_cast<int>(observed->second) : -1;
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::Alignment(Qt::AlignCenter));
    if (role == outcomeRole && seen >= 0)
        return seen;
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
        return {};

    const int predicted = static_cast<int>(predictGdwn(pair->dx, pair->dy));
    //: Very short: these three fill the cells of a table.
    const QStringList words{tr("same"), tr("one"), tr("splits")};
    if (role == Qt::DisplayRole)
        return QStringLiteral("%1%2\n(%3)")
            .arg(seen >= 0 && seen != predicted ? QStringLiteral("≠") : QString(),
                 words.value(seen, QStringLiteral("…")), words[predicted]);
    const QStringList phrases{tr("same squares as Wythoff"), tr("one beam"), tr("splits")};
    return tr("p = %1, q = %2. Computed: %3. Predicted: %4.")
        .arg(QString::number(pair->dx), QString::number(pair->dy), phrases.value(seen, tr("not yet")),
             phrases[predicted]);
}

QVariant GdwnMapModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Horizontal ? QStringLiteral("p=%1").arg(section + 1)
                                         : QStringLiteral("q=%1").arg(section + 2);
}

} // namespace wythoff
