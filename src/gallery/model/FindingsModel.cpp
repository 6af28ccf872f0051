#include "gallery/model/FindingsModel.h"

#include "common/text/InputError.h"

namespace wythoff::gallery {

QVariant FindingsModel::data(const QModelIndex& index, int role) const
{
    const CensusResult::Row& row = m_findings.rows.at(index.row());
    if (role == Qt::TextAlignmentRole && index.column() == 1)
        return QVariant::fromValue(Qt::Alignment(Qt::AlignTrailing | Qt::AlignVCenter));
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{row.title, row.value, row.example.isEmpty() ? QString() : "    " + tr("example ›")}.at(
        index.column());
}

void FindingsModel::count(const Census& census, const QString& arguments)
{
    clear();
    m_counting.start(
        tr("Counting"),
        [census, arguments](Progress& progress) -> std::pair<CensusResult, QString> {
            try {
                return {census.run(arguments.simplified().split(u' ', Qt::SkipEmptyParts), progress), {}};
            } catch (const InputError& error) {
                return {{}, error.message()};
            }
        },
        [this](std::pair<CensusResult, QString> result) { show(std::move(result.first), result.second); });
}

void FindingsModel::show(CensusResult findings, const QString& refusal)
{
    m_counting.discard();
    beginResetModel();
    m_findings = std::move(findings);
    std::erase_if(m_findings.rows, [](const CensusResult::Row& row) { return row.title.isEmpty(); });
    m_refusal = refusal;
    endResetModel();
}

} // namespace wythoff::gallery
