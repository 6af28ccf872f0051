#include "queen/model/tables/GdwnMapModel.h"

#include "queen/solver/cold/BeamEstimate.h"

#include <algorithm>

#include <QThread>

namespace wythoff {

GdwnMapModel::GdwnMapModel(Activity& activity, QObject* parent) : QAbstractTableModel(parent), m_job(activity)
{
    connect(&m_job, &Job::abandoned, this, &GdwnMapModel::progressed);
}

QStringList GdwnMapModel::outcomeWords()
{
    //: Very short: these three fill the cells of a table.
    return {tr("same"), tr("one"), tr("splits")};
}

std::optional<Step> GdwnMapModel::pairAt(const QModelIndex& index)
{
    const Step pair{index.column() + 1, index.row() + 2};
    return index.isValid() && pair.dx < pair.dy ? std::optional(pair) : std::nullopt;
}

void GdwnMapModel::setLastQ(int q)
{
    beginResetModel();
    m_lastQ = std::clamp(q, 2, largestSurveyQ);
    endResetModel();
    emit progressed();
}

void GdwnMapModel::setCells(Cells cells)
{
    m_cells = cells;
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int GdwnMapModel::disagreementCount() const
{
    return static_cast<int>(std::lower_bound(m_disagreements.begin(), m_disagreements.end(), cellCount()) -
                            m_disagreements.begin());
}

void GdwnMapModel::setComputing(bool computing)
{
    const std::vector<Step> slides = gdwnSlides(m_lastQ);
    // A few for each core at a time, so that the map fills in as one watches.
    const auto batch = std::span(slides).subspan(
        computedCount(), std::min(4 * QThread::idealThreadCount(), cellCount() - computedCount()));
    if (computing && !batch.empty())
        m_job.start(
            tr("Mapping GDWN pairs"),
            [next = std::vector(batch.begin(), batch.end())](Progress& progress) {
                return examineGdwn(next, usualBeamRange, progress);
            },
            [this](const std::vector<GdwnFinding>& results) { record(results); });
    else
        m_job.discard();
    emit progressed();
}

void GdwnMapModel::record(const std::vector<GdwnFinding>& results)
{
    for (const GdwnFinding& finding : results) {
        if (finding.outcome != predictGdwn(finding.slide.dx, finding.slide.dy))
            m_disagreements.push_back(static_cast<int>(m_found.size()));
        m_found.push_back(finding);
        if (const QModelIndex cell = index(finding.slide.dy - 2, finding.slide.dx - 1); cell.isValid())
            emit dataChanged(cell, cell);
    }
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
    const int place = (pair->dy - 1) * (pair->dy - 2) / 2 + pair->dx - 1;
    const GdwnFinding* found = place < computedCount() ? &m_found[place] : nullptr;
    const int seen = found != nullptr ? static_cast<int>(found->outcome) : -1;
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::Alignment(Qt::AlignCenter));
    if (role == outcomeRole && seen >= 0)
        return seen;
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
        return {};

    const int predicted = static_cast<int>(predictGdwn(pair->dx, pair->dy));
    const QString mark = seen >= 0 && seen != predicted ? QStringLiteral("≠") : QString();
    QStringList slopes;
    for (const Beam& beam : found != nullptr ? found->beams : std::vector<Beam>())
        slopes << QString::number(beam.slope.value(), 'f', 4);
    const QStringList words = outcomeWords();
    if (role == Qt::DisplayRole && m_cells == Cells::Outcomes)
        return mark + words.value(seen, QStringLiteral("…"));
    if (role == Qt::DisplayRole && m_cells == Cells::Slopes)
        return mark + (slopes.size() > 2  ? slopes.first() + "…\n" + slopes.last()
                       : slopes.isEmpty() ? "…"
                                          : slopes.join(u'\n'));
    if (role == Qt::DisplayRole)
        return mark;
    const QStringList phrases{tr("same squares as Wythoff"), tr("one beam"), tr("splits")};
    const QString sentence = tr("p = %1, q = %2. Computed: %3. Predicted: %4.")
                                 .arg(QString::number(pair->dx), QString::number(pair->dy),
                                      phrases.value(seen, tr("not yet")), phrases[predicted]);
    return slopes.isEmpty() ? sentence : sentence + u' ' + tr("Estimated slopes: %1.").arg(slopes.join(", "));
}

QVariant GdwnMapModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Horizontal ? QStringLiteral("p=%1").arg(section + 1)
                                         : QStringLiteral("q=%1").arg(section + 2);
}

} // namespace wythoff
