#include "common/text/InputError.h"
#include "queen/cli/QueenCommands.h"
#include "queen/solver/grundy/GrundyTable.h"
#include "queen/text/SquareText.h"

#include <algorithm>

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

void printSquaresOfValue(const Movement& movement, int side, int value, TableFormat format, Console& console)
{
    TableWriter table = console.table(format, {"x", "y"});
    std::vector<Cell> cells = GrundyTable(movement, side, side, console.progress()).squaresWith(value);
    std::sort(cells.begin(), cells.end(),
              [](Cell one, Cell other) { return std::pair(one.x, one.y) < std::pair(other.x, other.y); });
    for (const Cell cell : cells)
        table.numbers(std::array{cell.x, cell.y});
    table.finish();
}

void printPeriod(const Movement& movement, int width, int row, TableFormat format, Console& console)
{
    const std::optional<AdditivePeriod> period =
        observePeriod(GrundyTable(movement, width, row + 1, console.progress()), row);
    std::vector<std::string> columns{"period", "from-x", "to-x", "status", "shift"};
    columns.resize(period && period->shift != period->period ? 5 : 4);
    TableWriter table = console.table(format, columns);
    if (period) {
        std::vector<std::string> cells{std::to_string(period->period), std::to_string(period->start),
                                       std::to_string(width - 1), "observed", std::to_string(period->shift)};
        cells.resize(columns.size());
        table.row(cells);
    }
    table.finish();
    if (!period)
        console.remark(CommandOptions::tr("No period shows for x below %1.").arg(width));
}

ExitStatus runGrundy(const CommandOptions& line, Console& console)
{
    const Variant variant = ruleOf(line);
    const Movement& movement = variant.rules().movement;
    variant.requireGrundyValues();
    const int limit = grundySide(movement, commandLineLimits);
    if (line.has("--value") && (line.has("--row") || !line.has("--box")))
        throw InputError(CommandOptions::tr("Give --value G with --box N, and without --row."));
    if (line.has("--box") || line.has("--row")) {
        line.requireNoOperands();
        const int side = line.has("--box") ? line.number("--box", 1, limit) : limit;
        if (line.has("--row"))
            printPeriod(movement, side, line.number("--row", 0, limit - 1), line.format(), console);
        else if (line.has("--value"))
            printSquaresOfValue(movement, side, line.number("--value", 0, 2 * limit), line.format(), console);
        else
            printGrundyBox(movement, side, line.format(), console);
        return Answered;
    }

    TableWriter table = console.table(line.format(), {"grundy"});
    const std::vector<Square> queens = positionsOf(line, commandLineLimits.formulaDigits);
    for (const Square& queen : queens) {
        variant.requireOnBoard(queen);
        if (queen.larger() >= limit)
            throw InputError(
                CommandOptions::tr(
                    "%1 is past the limit: Grundy values need a table, so each pile may be at most %2.")
                    .arg(shortText(queen), QString::number(limit - 1)));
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

} // namespace

Command grundyCommand()
{
    return {"grundy",
            {"--rule=", "--misere", "--lang=", "--format=", "--box=", "--value=", "--row="},
            {{"grundy X Y [X Y ...]", CommandOptions::tr("the Grundy value; for several queens, the XOR")},
             {"grundy --box N", CommandOptions::tr("N rows of Grundy values")},
             {"grundy --value G --box N", CommandOptions::tr("x y for the squares with that value")},
             {"grundy --row Y [--box N]", CommandOptions::tr("the period that the row’s values show")}},
            runGrundy};
}

} // namespace wythoff
