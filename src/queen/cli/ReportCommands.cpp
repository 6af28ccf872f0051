#include "common/text/InputError.h"
#include "queen/cli/QueenCommands.h"
#include "queen/families/Catalogue.h"
#include "queen/io/DotWriter.h"
#include "queen/solver/analysis/FourDescriptions.h"
#include "queen/text/SquareText.h"

namespace wythoff {

ExitStatus runCheck(const CommandLine& line, Console& console)
{
    line.requireNoOperands();
    if (!line.variant().design().hasFourDescriptions)
        throw InputError(CommandLine::tr("The four descriptions are those of Wythoff’s game in normal play: "
                                         "leave out --rule and --misere."));
    line.require("--box N");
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
    for (const NamedFormula& named : namedFormulas()) {
        if (asText)
            table.row(
                {QString(named.name).leftJustified(22).toStdString(), ' ' + named.summary.toStdString()});
        else
            table.row({named.name, std::string("formula:") + named.formula, named.summary.toStdString(),
                       named.source.toStdString()});
    }
    table.finish();
    return Answered;
}

} // namespace wythoff
