#include "common/text/InputError.h"
#include "common/text/PlainText.h"
#include "queen/cli/QueenCommands.h"
#include "queen/io/MoveAnswerer.h"
#include "queen/io/PositionFile.h"

namespace wythoff {
namespace {

/// As text, one line for each position; as CSV or JSON, one row for each move.
class MovePrinter {
public:
    MovePrinter(const CommandOptions& line, Console& console)
        : m_console(console), m_all(line.has("--all")), m_format(line.format())
    {
    }

    /// Before the first row.
    void addNameColumn() { m_named = m_named || !m_table; }

    void print(const Square& from, const MoveAnswerer::Answer& answer, const QString& name = {})
    {
        const std::string verdict = answer.verdictWord();
        if (m_format == TableFormat::Text) {
            table().row({answer.winningMoves.empty() ? verdict : answer.movesLine(m_all ? SIZE_MAX : 1)});
            return;
        }
        if (answer.winningMoves.empty())
            row(name, {from.x.get_str(), from.y.get_str(), verdict, "", ""});
        answer.winningMoves.forEach([&](const Square& to) {
            row(name, {from.x.get_str(), from.y.get_str(), verdict, to.x.get_str(), to.y.get_str()});
            return m_all;
        });
    }

    void printError(const QString& name)
    {
        m_format == TableFormat::Text ? table().row({"error"}) : row(name, {"", "", "error", "", ""});
    }

    void flush()
    {
        if (m_table)
            m_table->flush();
    }
    void finish() { table().finish(); }

private:
    TableWriter& table()
    {
        if (!m_table) {
            std::vector<std::string> columns{"name", "x", "y", "verdict", "to_x", "to_y"};
            m_table = m_console.table(m_format, {columns.begin() + (m_named ? 0 : 1), columns.end()});
        }
        return *m_table;
    }

    void row(const QString& name, std::vector<std::string> cells)
    {
        if (m_named)
            cells.insert(cells.begin(), withPlainBreaks(name).simplified().toStdString());
        table().row(cells);
    }

    Console& m_console;
    bool m_all;
    TableFormat m_format;
    bool m_named = false;
    std::optional<TableWriter> m_table;
};

ExitStatus answerFile(PositionFile& file, MoveAnswerer& answerer, MovePrinter& printer, Console& console)
{
    using Kind = PositionFile::Entry::Kind;
    ExitStatus status = Answered;
    std::optional<PositionFile::Entry> entry = file.next();
    if (!entry)
        console.remark(CommandOptions::tr("The list is empty."));
    for (; entry; entry = file.next()) {
        if (file.hasNames())
            printer.addNameColumn();
        if (entry->kind == Kind::Position) {
            std::optional<MoveAnswerer::Answer> answer;
            try {
                answer = answerer.answer(entry->square, console.progress());
            } catch (const std::exception&) {
                entry = {Kind::Refused, entry->line, {}, currentErrorText(), entry->name};
            }
            if (answer)
                printer.print(entry->square, *answer, entry->name);
        }
        if (entry->kind == Kind::Refused) {
            printer.printError(entry->name);
            status = Refused;
        }
        if (entry->kind != Kind::Position || !file.hasMore())
            printer.flush();
        if (entry->kind != Kind::Position)
            console.remark(
                CommandOptions::tr("line %1: %2").arg(QString::number(entry->line), entry->message));
    }
    return status;
}

ExitStatus runMove(const CommandOptions& line, Console& console)
{
    const Variant variant = ruleOf(line);
    const int digits = mostDigits(variant, commandLineLimits);
    MoveAnswerer answerer(variant, commandLineLimits);
    MovePrinter printer(line, console);
    ExitStatus status = Answered;
    if (!line.has("--input")) {
        const Square square = positionOf(line, digits);
        printer.print(square, answerer.answer(square, console.progress()));
    } else if (!line.operands().isEmpty()) {
        throw InputError(CommandOptions::tr("Give either a position or --input, not both."));
    } else {
        PositionFile file(console.input(line.value("--input")), digits);
        try {
            status = answerFile(file, answerer, printer, console);
        } catch (const ClosedPipe&) {
            throw;
        } catch (const std::exception&) {
            printer.finish(); // The answers so far still stand, as a whole table.
            throw;
        }
    }
    printer.finish();
    return status;
}

} // namespace

Command moveCommand()
{
    return {
        "move",
        {"--rule=", "--misere", "--lang=", "--format=", "--all", "--input="},
        {{"move X Y [--all]", CommandOptions::tr("a winning move, or all, or \"cold\"")},
         {"move --input FILE [--all]", CommandOptions::tr("the same for each line; - is standard input")}},
        runMove};
}

} // namespace wythoff
