#include "classroom/handout/ClassResults.h"

#include "common/text/InputError.h"

#include <algorithm>

namespace wythoff {

ClassResults ClassResults::read(std::streambuf& list, const ResultCode& code)
{
    if (code.steps().isEmpty())
        throw InputError(tr("This lesson has no task, so its page gives no code."));
    ClassResults results{code.steps(), {}};
    for (const ListedCode& listed : readCodeList(list, code.length())) {
        Row& row = results.rows.emplaceBack(Row{listed.line, listed.name});
        try {
            if (listed.isAmbiguous)
                throw InputError(
                    tr("This line has more than one code. Give each pupil one line, with one code."));
            row.results = code.read(listed.code);
        } catch (const InputError& error) {
            row.refusal = error.message();
        }
    }
    return results;
}

int ClassResults::count(qsizetype column, StepResult result) const
{
    return static_cast<int>(std::count_if(rows.begin(), rows.end(), [&](const Row& row) {
        return !row.results.isEmpty() && row.results[column] == result;
    }));
}

int ClassResults::asked(qsizetype column) const
{
    return static_cast<int>(std::count_if(rows.begin(), rows.end(), [&](const Row& row) {
        return row.results.value(column, StepResult::NotAsked) != StepResult::NotAsked;
    }));
}

QList<qsizetype> ClassResults::hardest() const
{
    std::vector<std::tuple<double, double, qsizetype>> shares;
    for (qsizetype column = 0; column < steps.size(); ++column) {
        const double pupils = asked(column);
        if (const int atOnce = count(column, StepResult::RightAtOnce); atOnce < pupils)
            shares.emplace_back(atOnce / pupils, count(column, StepResult::RightLater) / pupils, column);
    }
    std::sort(shares.begin(), shares.end());
    QList<qsizetype> columns;
    for (const auto& share : shares)
        columns << std::get<2>(share);
    return columns.mid(0, mostNamed);
}

QString ClassResults::standing(qsizetype column) const
{
    return tr("Step %1: right at once for %2 of %3")
        .arg(steps[column] + 1)
        .arg(count(column, StepResult::RightAtOnce))
        .arg(asked(column));
}

QString ClassResults::doubts() const
{
    constexpr qsizetype mostListed = 6;
    QStringList nameless;
    QStringList repeated;
    QHash<QString, int> counts;
    for (const Row& row : rows) {
        if (row.name.isEmpty())
            nameless << QString::number(row.line);
        else if (++counts[row.name.toCaseFolded()] == 2)
            repeated << quoted(row.name);
    }
    const auto listed = [](const QStringList& items) {
        return items.mid(0, mostListed).join(", ") + (items.size() > mostListed ? ", …" : "");
    };
    QStringList sentences;
    if (!nameless.isEmpty())
        sentences << tr("No name was found on line %1.").arg(listed(nameless));
    if (!repeated.isEmpty())
        sentences << tr("More than one row has the name %1.").arg(listed(repeated));
    return sentences.join(u' ');
}

void ClassResults::write(TableFormat format, const TableWriter::Sink& sink) const
{
    static const std::array<std::string, 5> words{"not-done", "shown", "later", "at-once", "not-asked"};
    std::vector<std::string> columns{"name"};
    for (const int step : steps)
        columns.push_back("step_" + std::to_string(step + 1));
    const bool namesCauses = format != TableFormat::Text; // Its cells are single words, but for the name.
    if (namesCauses)
        columns.emplace_back("error");
    TableWriter table(format, columns, sink);
    if (format == TableFormat::Text)
        table.row(columns);
    for (const Row& row : rows) {
        std::vector<std::string> cells{row.name.toStdString()};
        for (qsizetype column = 0; column < steps.size(); ++column)
            cells.push_back(row.results.isEmpty() ? "error"
                                                  : words.at(static_cast<int>(row.results[column])));
        if (namesCauses)
            cells.push_back(row.refusal.toStdString());
        table.row(cells);
    }
    table.finish();
}

} // namespace wythoff
