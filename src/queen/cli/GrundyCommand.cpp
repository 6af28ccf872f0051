#include "common/text/InputError.h"
#include "queen/cli/QueenCommands.h"
#include "queen/solver/grundy/GrundyRows.h"
#include "queen/solver/grundy/GrundyTable.h"
#include "queen/solver/grundy/ValueScan.h"
#include "queen/text/SquareText.h"

#include <algorithm>

namespace wythoff {
namespace {

void printGrundyBox(const Movement& movement, int side, TableFormat format, Console& console)
{
    // A printed table needs its rows named. Other programs count them.
    const int labels = format == TableFormat::Latex ? 1 : 0;
    std::vector<std::string> cells(labels + side, "y / x");
    for (int x = 0; x < side; ++x)
        cells[labels + x] = std::to_string(x);
    TableWriter table = console.table(format, cells);
    const GrundyTable values(movement, side, side, console.progress());
    for (int y = 0; y < side; ++y) {
        cells.front() = std::to_string(y);
        for (int x = 0; x < side; ++x)
            cells[labels + x] = values.at(x, y) == GrundyTable::none ? "-" : std::to_string(values.at(x, y));
        table.row(cells);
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

void printProvedPeriod(int row, TableFormat format, Console& console)
{
    TableWriter table = console.table(format, {"period", "from-x", "to-x", "status"});
    const GrundyRows::Period period = GrundyRows(row, row, console.progress()).periodOf(row);
    table.row({std::to_string(period.length), std::to_string(period.start), "-", "proved"});
    table.finish();
}

void printColumnsOfValue(const Movement& movement, const CommandOptions& line, Console& console)
{
    if (movement != Movement::queen())
        throw InputError(
            CommandOptions::tr("--max-x is for Wythoff’s game: for another rule, give --box N."));
    const int value = line.number("--value", 0, highestScannedValue);
    const int maxX = line.number("--max-x", 0, commandLineLimits.sieveColumns);
    TableWriter table = console.table(line.format(), {"x", "y"});
    std::int64_t x = 0;
    for (const std::int64_t y : rowsOfGrundyValue(value, maxX, console.progress()))
        table.numbers(std::array{x++, y});
    table.finish();
}

void printSum(const Variant& variant, const CommandOptions& line, Console& console)
{
    const Movement& movement = variant.rules().movement;
    const int limit = grundySide(movement, commandLineLimits);
    TableWriter table = console.table(line.format(), {"grundy"});
    const std::vector<Square> queens = positionsOf(line, commandLineLimits.formulaDigits);
    for (const Square& queen : queens) {
        if (queen.larger() < limit)
            variant.requireOnBoard(queen);
        else if (movement != Movement::queen())
            throw InputError(
                CommandOptions::tr(
                    "%1 is past the limit: Grundy values need a table, so each pile may be at most %2.")
                    .arg(shortText(queen), QString::number(limit - 1)));
        else if (queen.smaller() > GrundyRows::highestRow)
            throw InputError(CommandOptions::tr("%1 is past the limit: both piles may be up to %2, or one of "
                                                "any size if the other is at most %3.")
                                 .arg(shortText(queen), QString::number(limit - 1),
                                      QString::number(GrundyRows::highestRow)));
    }
    BigInt sum = 0;
    for (const Square& queen : queens) {
        const int row = static_cast<int>(toMachine(queen.smaller()));
        if (queen.larger() >= limit)
            sum ^= GrundyRows(row, row, console.progress()).at(queen);
        else
            sum ^= GrundyTable(movement, static_cast<int>(toMachine(queen.x)) + 1,
                               static_cast<int>(toMachine(queen.y)) + 1, console.progress())
                       .at(queen);
    }
    table.row({sum.get_str()});
    table.finish();
}

ExitStatus runGrundy(const CommandOptions& line, Console& console)
{
    const Variant variant = ruleOf(line);
    const Movement& movement = variant.rules().movement;
    variant.requireGrundyValues();
    if (line.has("--value") ? line.has("--row") || line.has("--box") == line.has("--max-x")
                            : line.has("--max-x"))
        throw InputError(
            CommandOptions::tr("Give --value G with either --box N or --max-x X, and without --row."));
    if (!line.has("--value") && !line.has("--box") && !line.has("--row")) {
        printSum(variant, line, console);
        return Answered;
    }
    line.requireNoOperands();
    const int limit = grundySide(movement, commandLineLimits);
    const int side = line.has("--box") ? line.number("--box", 1, limit) : limit;
    const int row = line.has("--row") ? line.number("--row", 0, limit - 1) : -1;
    if (row >= 0 && row <= GrundyRows::highestRow && movement == Movement::queen() && !line.has("--box"))
        printProvedPeriod(row, line.format(), console);
    else if (row >= 0)
        printPeriod(movement, side, row, line.format(), console);
    else if (line.has("--max-x"))
        printColumnsOfValue(movement, line, console);
    else if (line.has("--value"))
        printSquaresOfValue(movement, side, line.number("--value", 0, 2 * limit), line.format(), console);
    else
        printGrundyBox(movement, side, line.format(), console);
    return Answered;
}

} // namespace

Command grundyCommand()
{
    return {"grundy",
            {"--rule=", "--misere", "--lang=", "--format=", "--box=", "--value=", "--row=", "--max-x="},
            {{"grundy X Y [X Y ...]", CommandOptions::tr("the Grundy value; for several queens, the XOR")},
             {"grundy --box N", CommandOptions::tr("N rows of Grundy values")},
             {"grundy --value G --box N", CommandOptions::tr("x y for the squares with that value")},
             {"grundy --value G --max-x X", CommandOptions::tr("the same for each column up to X")},
             {"grundy --row Y [--box N]", CommandOptions::tr("the period of the row’s values")}},
            runGrundy};
}

} // namespace wythoff
