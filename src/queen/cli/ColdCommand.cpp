#include "common/text/InputError.h"
#include "queen/cli/QueenCommands.h"
#include "queen/io/MoveAnswerer.h"
#include "queen/io/PairTable.h"

namespace wythoff {
namespace {

void printBox(const Variant& variant, const BigInt& side, TableWriter& table, Progress& progress)
{
    if (side == 0)
        return;
    const BigInt bound = variant.method().boundFor({side - 1, side - 1});
    const SolutionPtr solution = variant.solveWithin(bound, commandLineLimits, progress);
    constexpr int tallestListed = 1'000'000;
    if (solution->fillsAreas() && side > tallestListed)
        throw InputError(CommandOptions::tr(
                             "The cold squares of %1 fill the board, so a box may have a side of at most %2.")
                             .arg(variant.shortName(), QString::number(tallestListed)));
    const int strip = solution->fillsAreas() ? 1 : variant.method().stripWidth();
    for (BigInt left = 0; left < side; left += strip) {
        progress.report(quotient(left, side));
        const BigInt right = std::min<BigInt>(left + strip, side) - 1;
        for (const Square& square : solution->coldIn({{left, 0}, {right, side - 1}}))
            table.row({square.x.get_str(), square.y.get_str()});
    }
}

ExitStatus runCold(const CommandOptions& line, Console& console)
{
    line.requireNoOperands();
    const QStringList ways{"--count", "--max-x", "--box"};
    if (std::count_if(ways.begin(), ways.end(), [&](const QString& way) { return line.has(way); }) != 1 ||
        (line.has("--from") && line.has("--box")))
        throw InputError(
            CommandOptions::tr("Give one of --count N [--from K], --max-x X [--from K] and --box N."));
    const Variant variant = ruleOf(line);
    Progress& progress = console.progress();

    if (line.has("--box")) {
        TableWriter table = console.table(line.format(), {"x", "y"});
        printBox(variant, line.number("--box"), table, progress);
        table.finish();
        return Answered;
    }
    TableWriter table = console.table(line.format(true), {"n", "x", "y"});
    const BigInt first = line.has("--from") ? line.number("--from") : BigInt(0);
    if (line.has("--count")) {
        const BigInt count = line.number("--count");
        writePairs(table, *solvePairs(variant, first + count, commandLineLimits, progress), first, count,
                   progress);
    } else {
        const BigInt maxX = line.number("--max-x");
        const SolutionPtr solution = solveColumns(variant, maxX, commandLineLimits, progress);
        writePairs(table, *solution, first, solution->pairsBefore(maxX + 1) - first, progress);
    }
    table.finish();
    return Answered;
}

} // namespace

Command coldCommand()
{
    return {"cold",
            {"--rule=", "--misere", "--lang=", "--format=", "--count=", "--from=", "--max-x=", "--box="},
            {{"cold --count N [--from K]", CommandOptions::tr("n x y for N cold pairs from number K")},
             {"cold --max-x X [--from K]", CommandOptions::tr("n x y for the cold pairs with x up to X")},
             {"cold --box N", CommandOptions::tr("x y for the cold squares with x, y below N")}},
            runCold};
}

} // namespace wythoff
