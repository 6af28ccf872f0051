#include "common/text/InputError.h"
#include "queen/cli/QueenCommands.h"
#include "queen/solver/grundy/GrundyTable.h"
#include "queen/text/SquareText.h"

namespace wythoff {
namespace {

void printGrundyBox(const Movement& movement, int side, TableFormat format, Console& console)
{
    std::vector<std::string> columns;
    columns.reserve(side);
    for (int x = 0; x < side; ++x)
        columns.push_back(std::to_string(x));
    TableWriter table = console.table(format, columns);
    const GrundyTable values(movement, side, side, console.progress());
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            columns[x] = values.at(x, y) == GrundyTable::none ? "-" : std::to_string(values.at(x, y));
        table.row(columns);
    }
    table.finish();
}

} // namespace

ExitStatus runGrundy(const CommandLine& line, Console& console)
{
    const Variant variant = line.variant();
    const Movement& movement = variant.rules().movement;
    variant.requireGrundyValues();
    if (line.has("--box")) {
        line.requireNoOperands();
        printGrundyBox(movement, line.number("--box", 1, commandLineLimits.tableSide), line.format(),
                       console);
        return Answered;
    }

    TableWriter table = console.table(line.format(), {"grundy"});
    const std::vector<Square> queens = line.positions(commandLineLimits.formulaDigits);
    for (const Square& queen : queens) {
        variant.requireOnBoard(queen);
        if (queen.larger() >= commandLineLimits.tableSide)
            throw InputError(
                CommandLine::tr(
                    "%1 is past the limit: Grundy values need a table, so each pile may be at most %2.")
                    .arg(shortText(queen), QString::number(commandLineLimits.tableSide - 1)));
    }
    int sum = 0;
    for (const Square& queen : queens) {
        const Cell size = toCell({queen.x + 1, queen.y + 1});
        sum ^= GrundyTable(movement, static_cast<int>(size.x), static_cast<int>(size.y), console.progress())
                   .at(queen);
    }
    table.row({std::to_string(sum)});
    table.finish();
    return Answered;
}

} // namespace wythoff
