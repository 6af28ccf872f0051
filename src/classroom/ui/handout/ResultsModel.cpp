#include "classroom/ui/handout/ResultsModel.h"

#include "classroom/handout/PageWords.h"
#include "common/paint/Theme.h"
#include "common/text/PlainText.h"

namespace wythoff {

namespace {

QString signOf(StepResult result)
{
    return QStringList{"·", "?", "(✓)", "✓", "–"}.at(static_cast<int>(result));
}

QString meaningOf(StepResult result)
{
    return QStringList{PageWords::tr("not done"), PageWords::tr("answer shown"), PageWords::tr("right later"),
                       PageWords::tr("right at once"), PageWords::tr("only a picture")}
        .at(static_cast<int>(result));
}

/// A tooltip takes text that looks like markup for markup.
QString plainTip(const QString& text)
{
    return text.isEmpty() ? text : "<p>" + captionToShow(text.left(600)).toHtmlEscaped() + "</p>";
}

} // namespace

void ResultsModel::setResults(ClassResults results, const Lesson& lesson)
{
    beginResetModel();
    m_results = std::move(results);
    m_captions.clear();
    for (const int step : std::as_const(m_results.steps))
        m_captions << lesson.steps.at(step).caption;
    endResetModel();
}

std::optional<int> ResultsModel::stepOf(int column) const
{
    return column >= 1 && column <= m_results.steps.size() ? std::optional(m_results.steps[column - 1])
                                                           : std::nullopt;
}

QString ResultsModel::legend()
{
    using enum StepResult;
    QStringList entries;
    for (const StepResult result : {RightAtOnce, RightLater, AnswerShown, NotDone, NotAsked})
        entries << signOf(result) + u' ' + meaningOf(result);
    return entries.join(QStringLiteral("     "));
}

int ResultsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_results.rows.size());
}

int ResultsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_results.steps.size()) + 2;
}

QVariant ResultsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ClassResults::Row& row = m_results.rows[index.row()];
    if (index.column() == 0 || (row.results.isEmpty() && index.column() == 1)) {
        const QString text = index.column() == 0 ? row.name.left(40) : row.refusal;
        return role == Qt::DisplayRole ? text : role == Qt::ToolTipRole ? plainTip(text) : QVariant();
    }
    if (row.results.isEmpty() || !stepOf(index.column()))
        return {};
    const StepResult result = row.results[index.column() - 1];
    const Theme theme = Theme::light();
    switch (role) {
    case Qt::DisplayRole:
        return signOf(result);
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        return meaningOf(result);
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case Qt::BackgroundRole:
        return std::array<QColor, 5>{withAlpha(theme.warning, 0.12), withAlpha(theme.warning, 0.28),
                                     withAlpha(theme.success(), 0.12), withAlpha(theme.success(), 0.32),
                                     Qt::transparent}
            .at(static_cast<int>(result));
    default:
        return {};
    }
}

QVariant ResultsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const std::optional<int> step = stepOf(section);
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::ToolTipRole && step)
        return plainTip(m_results.standing(section - 1) + ". " + m_captions[section - 1]);
    if (role == Qt::TextAlignmentRole && step)
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole)
        return {};
    return step ? QString::number(*step + 1) : section == 0 ? tr("Name") : QString();
}

} // namespace wythoff
