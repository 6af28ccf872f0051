#include "queen/model/tables/AnswersModel.h"

#include "common/text/InputError.h"
#include "common/text/PlainText.h"
#include "queen/io/PositionFile.h"
#include "queen/text/MoveText.h"
#include "queen/text/SquareText.h"

namespace wythoff {

AnswersModel::Answers AnswersModel::answerList(std::streambuf& source, const Variant& variant,
                                               Progress& progress)
{
    constexpr int mostRows = 100'000;
    constexpr int mostWrittenMoves = 100;
    using Kind = PositionFile::Entry::Kind;
    PositionFile file(source, windowLimits.formulaDigits);
    MoveAnswerer answerer(variant, windowLimits);
    Answers answers;
    while (const std::optional<PositionFile::Entry> entry = file.next()) {
        progress.checkpoint();
        if (entry->kind == Kind::Heading) {
            ++answers.headings;
            continue;
        }
        if (answers.rows.size() == mostRows)
            throw InputError(
                tr("The window takes lists of up to %1 positions. For longer ones use the command line.")
                    .arg(mostRows));
        Row& row = answers.rows.emplace_back(
            Row{.line = entry->line, .refusal = entry->message, .name = entry->name});
        answers.hasNames = answers.hasNames || !row.name.isEmpty();
        try {
            if (entry->kind == Kind::Position) {
                row.answer = answerer.answer(entry->square, progress);
                row.square = entry->square;
                row.moveCount = row.answer.winningMoves.count();
                row.movesLine =
                    row.answer.movesLine(mostWrittenMoves) +
                    (row.moveCount > mostWrittenMoves ? "; ... (" + row.moveCount.get_str() + ')' : "");
                row.answer.winningMoves = SquareSet::of(row.answer.winningMoves.first(mostAlternatives));
            }
        } catch (const InputError& error) {
            row.refusal = error.message();
        }
    }
    if (answers.rows.empty())
        throw InputError(tr("There are no positions in it, no game and no lesson."));
    return answers;
}

void AnswersModel::setTellsVerdicts(bool tells)
{
    if (std::exchange(m_tellsVerdicts, tells) != tells)
        emit dataChanged(index(0, Verdict), index(rowCount() - 1, Moves));
}

void AnswersModel::write(TableFormat format, const TableWriter::Sink& sink) const
{
    const auto named = [this](std::string name, std::vector<std::string> cells) {
        if (m_answers.hasNames)
            cells.insert(cells.begin() + 1, std::move(name));
        return cells;
    };
    TableWriter table(format, named("name", {"line", "x", "y", "verdict", "moves"}), sink);
    for (const Row& row : m_answers.rows) {
        const std::string name = withPlainBreaks(row.name).simplified().toStdString();
        if (row.square)
            table.row(named(name, {std::to_string(row.line), row.square->x.get_str(), row.square->y.get_str(),
                                   row.answer.verdictWord(), row.movesLine}));
        else
            table.row(named(name, {std::to_string(row.line), "", "", "error", ""}));
    }
    table.finish();
}

QVariant AnswersModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const Row& row = m_answers.rows[index.row()];
    if (index.column() == Line)
        return QString::number(row.line);
    if (index.column() == nameColumn)
        return role == Qt::ToolTipRole ? "<p>" + row.name.left(500).toHtmlEscaped()
                                       : row.name.left(60).simplified();
    if (!row.square) {
        const QString refusal = role == Qt::ToolTipRole ? "<p>" + row.refusal.toHtmlEscaped() : row.refusal;
        return index.column() == Verdict ? tr("error") : index.column() == Moves ? refusal : QString();
    }
    if (index.column() == Place)
        return shortText(*row.square);
    if (!m_tellsVerdicts)
        return index.column() == Verdict ? tr("hidden") : QString();
    return index.column() == Verdict ? heatText(row.answer.heat)
                                     : alternativesText(row.answer.winningMoves.ends(), row.moveCount);
}

QVariant AnswersModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Line"), tr("Position"), tr("Verdict"), tr("Winning moves"), tr("Name")}.value(
        section);
}

} // namespace wythoff
