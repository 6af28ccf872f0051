#include "common/text/InputError.h"
#include "queen/cli/QueenCommands.h"
#include "queen/families/Catalogue.h"
#include "queen/io/DotWriter.h"
#include "queen/io/MoveAnswerer.h"
#include "queen/solver/analysis/FourDescriptions.h"
#include "queen/solver/cold/BeamEstimate.h"
#include "queen/text/SquareText.h"

namespace wythoff {

ExitStatus runBeams(const CommandLine& line, Console& console)
{
    line.requireNoOperands();
    const Variant variant = line.variant();
    const Method& method = variant.method();
    TableWriter table = console.table(line.format(), {"slope", "share", "status"});
    const std::optional<BigInt> maxX =
        line.has("--max-x") ? std::optional(line.number("--max-x")) : std::nullopt;
    Progress& progress = console.progress();

    std::vector<Beam> beams = method.solve(method.quickBound(), progress)->beams();
    if (beams.empty() || !beams.front().proved) {
        if (maxX)
            beams = estimateBeams(*solveColumns(variant, *maxX, commandLineLimits, progress),
                                  clampToMachine(*maxX, 0, commandLineLimits.sieveColumns), progress);
        else
            beams = method.solve(method.beamReportBound(), progress)->beams();
    }
    for (const Beam& beam : beams)
        table.row({QString::number(beam.slope.value(), 'f', beam.proved ? 6 : 4).toStdString(),
                   QString::number(beam.share, 'f', 4).toStdString(), beam.proved ? "proved" : "estimated"});
    table.finish();
    if (beams.empty())
        console.remark(CommandLine::tr("No beam stands out in this range."));
    return Answered;
}

ExitStatus runCheck(const CommandLine& line, Console& console)
{
    line.requireNoOperands();
    if (!line.variant().design().hasFourDescriptions)
        throw InputError(CommandLine::tr("The four descriptions are those of Wythoff’s game in normal play: "
                                         "leave out --rule and --misere."));
    if (!line.has("--box"))
        throw InputError(CommandLine::tr("%1 is missing.").arg("--box N"));
    TableWriter table = console.table(line.format(), {"description", "count", "verdict"});
    const DescriptionCheck check =
        checkDescriptions(line.number("--box", 1, commandLineLimits.tableSide), console.progress());
    constexpr std::array names{"beatty", "greedy", "fibonacci", "mex"};
    for (std::size_t index = 0; index < names.size(); ++index)
        table.row({names[index], std::to_string(check.counts[index]),
                   check.agreesWithGame(allDescriptions[index]) ? "same" : "different"});
    table.finish();
    if (check.differences.empty())
        return Answered;
    console.remark(CommandLine::tr("The descriptions first differ at %1.")
                       .arg(shortText(check.differences.front().cell.square())));
    return Failed;
}

ExitStatus runGraph(const CommandLine& line, Console& console)
{
    const Variant variant = line.variant();
    const Square square = line.position(commandLineLimits.formulaDigits);
    variant.requireOnBoard(square);
    const std::optional<GameGraph> graph = GameGraph::explore(
        variant.rules(), variant.rules().start({square}), mostDotEdges, console.progress());
    if (!graph)
        throw InputError(
            CommandLine::tr("The graph from %1 is too large: the limit is %2 moves. Start nearer the corner.")
                .arg(shortText(square), QString::number(mostDotEdges)));
    console.write(toDot(*graph));
    return Answered;
}

ExitStatus runRules(const CommandLine& line, Console& console)
{
    line.requireNoOperands();
    const bool asText = line.format() == TableFormat::Text;
    TableWriter table = console.table(line.format(), {"rule", "example", "moves", "source"});
    for (const Family& family : catalogue()) {
        if (asText)
            table.row(
                {namePattern(family).leftJustified(22).toStdString(), ' ' + family.summary.toStdString()});
        else
            table.row({namePattern(family).toStdString(), Variant::initial(family).name().toStdString(),
                       family.summary.toStdString(), family.source.toStdString()});
    }
    table.finish();
    return Answered;
}

} // namespace wythoff
