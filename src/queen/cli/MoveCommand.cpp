#include "common/text/InputError.h"
#include "queen/cli/QueenCommands.h"
#include "queen/io/MoveAnswerer.h"
#include "queen/io/PositionFile.h"

#include <iostream>

namespace wythoff {
namespace {

/// As text, one line for each position; as CSV or JSON, one row for each move.
class MovePrinter {
public:
    MovePrinter(const CommandLine& line, Console& console)
        : m_all(line.has("--all")), m_asText(line.format() == TableFormat::Text),
          m_table(console.table(line.format(), {"x", "y", "verdict", "to_x", "to_y"}))
    {
    }

    void print(const Square& from, MoveAnswerer::Answer answer)
    {
        std::vector<Square>& moves = answer.winningMoves;
        moves.resize(m_all ? moves.size() : std::min<std::size_t>(moves.size(), 1));
        const std::string verdict = answer.verdictWord();
        if (m_asText) {
            m_table.row({moves.empty() ? verdict : answer.movesLine()});
            return;
        }
        if (moves.empty())
            m_table.row({from.x.get_str(), from.y.get_str(), verdict, "", ""});
        for (const Square& to : moves)
            m_table.row({from.x.get_str(), from.y.get_str(), verdict, to.x.get_str(), to.y.get_str()});
    }

    void printError() { m_asText ? m_table.row({"error"}) : m_table.row({"", "", "error", "", ""}); }
    TableWriter& table() { return m_table; }

private:
    bool m_all;
    bool m_asText;
    TableWriter m_table;
};

ExitStatus answerFile(PositionFile& file, MoveAnswerer& answerer, MovePrinter& printer, Console& console)
{
    using Kind = PositionFile::Entry::Kind;
    ExitStatus status = Answered;
    while (std::optional<PositionFile::Entry> entry = file.next()) {
        if (entry->kind == Kind::Position) {
            std::optional<MoveAnswerer::Answer> answer;
            try {
                answer = answerer.answer(entry->square, console.progress());
            } catch (const std::exception&) {
                entry = {Kind::Refused, entry->line, {}, currentErrorText()};
            }
            if (answer)
                printer.print(entry->square, std::move(*answer));
        }
        if (entry->kind == Kind::Refused) {
            printer.printError();
            status = Refused;
        }
        if (entry->kind != Kind::Position || !file.hasMore())
            printer.table().flush();
        if (entry->kind != Kind::Position)
            console.remark(CommandLine::tr("line %1: %2").arg(QString::number(entry->line), entry->message));
    }
    return status;
}

} // namespace

ExitStatus runMove(const CommandLine& line, Console& console)
{
    const Variant variant = line.variant();
    const int digits = mostDigits(variant, commandLineLimits);
    MoveAnswerer answerer(variant, commandLineLimits);
    MovePrinter printer(line, console);
    ExitStatus status = Answered;
    if (!line.has("--input")) {
        const Square square = line.position(digits);
        printer.print(square, answerer.answer(square, console.progress()));
    } else if (!line.operands().isEmpty()) {
        throw InputError(CommandLine::tr("Give either a position or --input, not both."));
    } else {
        const bool fromStandardInput = line.value("--input") == u"-";
        std::filebuf source = fromStandardInput ? std::filebuf() : PositionFile::open(line.value("--input"));
        std::ios::sync_with_stdio(false); // Or standard input would be read a byte at a time.
        PositionFile file(fromStandardInput ? *std::cin.rdbuf() : source, digits);
        try {
            status = answerFile(file, answerer, printer, console);
        } catch (const InputError&) {
            printer.table().flush(); // The answers so far still stand.
            throw;
        }
    }
    printer.table().finish();
    return status;
}

} // namespace wythoff
