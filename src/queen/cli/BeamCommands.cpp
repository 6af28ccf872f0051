#include "queen/cli/QueenCommands.h"

#include "queen/io/MoveAnswerer.h"
#include "queen/io/SurveyTable.h"
#include "queen/solver/analysis/Comparison.h"
#include "queen/solver/cold/BeamEstimate.h"

#include <cmath>

namespace wythoff {
namespace {

std::string decimals(double value, int places)
{
    return QString::number(std::abs(value) < 0.5 * std::pow(0.1, places) ? 0 : value, 'f', places)
        .toStdString();
}

std::vector<std::string> beamRow(const Beam& beam, bool withDetail)
{
    std::vector<std::string> row{decimals(beam.slope.value(), beam.proved ? 6 : 4), decimals(beam.share, 4),
                                 beam.proved ? "proved" : "estimated"};
    if (const std::optional<Beam::Evidence>& seen = beam.evidence; withDetail && seen)
        row.insert(row.end(), {decimals(seen->lowest, 4), decimals(seen->highest, 4),
                               seen->intercept ? decimals(*seen->intercept, 1) : "-",
                               std::to_string(seen->fromX), std::to_string(seen->toX)});
    row.resize(withDetail ? 8 : 3, "-");
    return row;
}

std::vector<Beam> beamsOf(const Variant& variant, const std::optional<BigInt>& maxX, Progress& progress)
{
    const Method& method = variant.method();
    if (!maxX || !method.solve(method.quickBound(), progress)->beams().empty())
        return method.beams(progress);
    if (const SolutionPtr proved = method.prove(progress);
        proved && !proved->beams().empty() && proved->beams().front().proved)
        return proved->beams();
    return estimateBeams(*solveColumns(variant, *maxX, commandLineLimits, progress),
                         clampToMachine(*maxX, 0, commandLineLimits.sieveColumns), variant.rules().scale(),
                         progress);
}

/// In growing boxes, as most rules part near the corner.
Comparison compareRules(const std::array<Variant, 2>& rules, std::int64_t side, Progress& progress)
{
    for (std::int64_t tried = FormulaMoves::checkedSide;; tried *= 4) {
        const BigInt edge = big(std::min(tried, side) - 1);
        const auto solved = [&](const Variant& rule) {
            return rule.solveWithin(rule.method().boundFor({edge, edge}), commandLineLimits, progress);
        };
        Comparison comparison =
            compareSolutions(*solved(rules[0]), *solved(rules[1]), std::min(tried, side), progress);
        if (comparison.firstDifference || comparison.side < tried || tried >= side)
            return comparison;
    }
}

ExitStatus runBeams(const CommandOptions& line, Console& console)
{
    line.requireNoOperands();
    const Variant variant = ruleOf(line);
    std::vector<std::string> columns{"slope",   "share",     "status", "lowest",
                                     "highest", "intercept", "from-x", "to-x"};
    columns.resize(line.has("--detail") ? 8 : 3);
    TableWriter table = console.table(line.format(), columns);
    const std::vector<Beam> beams =
        beamsOf(variant, line.has("--max-x") ? std::optional(line.number("--max-x")) : std::nullopt,
                console.progress());
    for (const Beam& beam : beams)
        table.row(beamRow(beam, line.has("--detail")));
    table.finish();
    if (beams.empty())
        console.remark(
            CommandOptions::tr("No beam is known: there is none, or too little is solved to tell."));
    for (const Beam& beam : beams) {
        if (beam.swings() && !line.has("--detail"))
            console.remark(CommandOptions::tr("The beam at %1 is not straight: its y/x ranges from %2 to %3.")
                               .arg(beam.slope.value(), 0, 'f', 4)
                               .arg(beam.evidence->lowest, 0, 'f', 3)
                               .arg(beam.evidence->highest, 0, 'f', 3));
    }
    return Answered;
}

ExitStatus runSurvey(const CommandOptions& line, Console& console)
{
    line.requireNoOperands();
    line.require("--max-q Q");
    const std::vector<Step> slides = gdwnSlides(line.number("--max-q", 2, largestSurveyQ));
    const std::int64_t maxX =
        line.has("--max-x") ? line.number("--max-x", 1000, windowLimits.sieveColumns) : usualBeamRange;
    TableWriter table = console.table(line.format(), surveyColumns());
    writeSurvey(table, examineGdwn(slides, maxX, console.progress()));
    table.finish();
    return Answered;
}

ExitStatus runCompare(const CommandOptions& line, Console& console)
{
    line.requireNoOperands();
    line.require("--with RULE");
    const std::array rules{ruleOf(line), comparedRuleOf(line).value()};
    const std::int64_t side =
        line.has("--box") ? line.number("--box", 1, windowLimits.sieveColumns)
                          : std::min(rules[0].method().comparedSide(), rules[1].method().comparedSide());
    for (const Variant& rule : rules)
        rule.provedOrWithin(rule.method().boundFor(Cell{side - 1, side - 1}.square()), commandLineLimits,
                            console.progress());
    TableWriter table = console.table(line.format(), {"key", "value"});
    const Comparison found = compareRules(rules, side, console.progress());
    table.row({"verdict", found.firstDifference ? "different" : "same"});
    if (found.firstDifference) {
        table.row({"square", found.firstDifference->x.get_str() + ' ' + found.firstDifference->y.get_str()});
        table.row({"rule", found.coldInFirst ? "cold" : "hot"});
        table.row({"with", found.coldInFirst ? "hot" : "cold"});
    } else {
        table.row({"box", std::to_string(found.side)});
    }
    table.finish();
    return Answered;
}

} // namespace

Command beamsCommand()
{
    return {"beams",
            {"--rule=", "--misere", "--lang=", "--format=", "--max-x=", "--detail"},
            {{"beams [--max-x X] [--detail]", CommandOptions::tr("slope and share of each upper beam")}},
            runBeams};
}

Command surveyCommand()
{
    return {"survey",
            {"--max-q=", "--max-x=", "--format=", "--lang="},
            {{"survey --max-q Q [--max-x X]",
              CommandOptions::tr("the beams of each gdwn:p,q, beside the conjecture")}},
            runSurvey};
}

Command compareCommand()
{
    return {"compare",
            {"--rule=", "--misere", "--lang=", "--format=", "--with=", "--with-misere", "--box="},
            {{"compare --with R [--with-misere] [--box N]",
              CommandOptions::tr("the first square where another rule differs")}},
            runCompare};
}

} // namespace wythoff
