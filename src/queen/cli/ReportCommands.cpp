#include "common/text/InputError.h"
#include "queen/cli/QueenCommands.h"
#include "queen/families/Catalogue.h"
#include "queen/io/DotWriter.h"
#include "queen/text/SquareText.h"

namespace wythoff {
namespace {

ExitStatus runGraph(const CommandOptions& line, Console& console)
{
    const Variant variant = ruleOf(line);
    const Square square = positionOf(line, commandLineLimits.formulaDigits);
    variant.requireOnBoard(square);
    const std::optional<GameGraph> graph = GameGraph::explore(
        variant.rules(), variant.rules().start({square}), mostDotEdges, console.progress());
    if (!graph)
        throw InputError(
            CommandOptions::tr(
                "The graph from %1 is too large: the limit is %2 moves. Start nearer the corner.")
                .arg(shortText(square), QString::number(mostDotEdges)));
    console.write(toDot(*graph));
    return Answered;
}

ExitStatus runRules(const CommandOptions& line, Console& console)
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

} // namespace

Command graphCommand()
{
    return {"graph",
            {"--rule=", "--misere", "--lang="},
            {{"graph X Y", CommandOptions::tr("the move graph in Graphviz DOT")}},
            runGraph};
}

Command rulesCommand()
{
    return {"rules",
            {"--format=", "--lang="},
            {{"rules", CommandOptions::tr("the rule names with their parameters")}},
            runRules};
}

} // namespace wythoff
