#include "queen/cli/QueenCommands.h"
#include "queen/cli/RuleArguments.h"
#include "queen/io/AutomatonWriter.h"
#include "queen/solver/analysis/FourDescriptions.h"
#include "queen/solver/grundy/ValueScan.h"
#include "queen/text/FormulaText.h"
#include "queen/text/ProofText.h"
#include "queen/text/SquareText.h"

namespace wythoff {
namespace {

ExitStatus runProve(const CommandOptions& line, Console& console)
{
    line.requireNoOperands();
    const Variant variant = ruleOf(line);
    const QStringList formats{"text", "csv", "json", "latex", "dot", "walnut"};
    const QString& format = formats[line.choice("--format", formats)];
    const bool writesAutomaton = format == u"dot" || format == u"walnut";
    if (line.has("--value"))
        variant.requireGrundyValues();
    const int value = line.has("--value") ? line.number("--value", 0, highestScannedValue) : 0;
    const ProofAttempt attempt =
        proveGrundyValue(variant.rules(), variant.method(), value, console.progress());
    if (writesAutomaton && !attempt.proof)
        throw InputError(proofText(attempt));
    if (writesAutomaton) {
        console.write(format == u"dot" ? toDot(*attempt.proof) : toWalnut(*attempt.proof));
        return Answered;
    }
    TableWriter table = console.table(line.format(), {"key", "value"});
    table.row({"verdict", attempt.proof ? "proved" : "not-settled"});
    if (const Proof* proof = attempt.proof.get()) {
        table.row(
            {"numeration", std::to_string(proof->places->a()) + ' ' + std::to_string(proof->places->b())});
        table.row({"states", std::to_string(proof->squares.size())});
    } else {
        constexpr std::array reasons{"", "pawns-or-imitation", "not-linear", "no-automaton", "too-long"};
        table.row({"why", reasons.at(static_cast<int>(attempt.obstacle))});
    }
    table.finish();
    if (!attempt.proof)
        console.remark(proofText(attempt));
    return Answered;
}

ExitStatus checkClaim(const CommandOptions& line, Console& console)
{
    using enum ClaimVerdict::Kind;
    const Variant variant = ruleOf(line);
    const Formula claim = readClaim(line.value("--claim"));
    const int side = line.has("--box") ? line.number("--box", 1, windowLimits.tableSide) : usualClaimSide;
    TableWriter table = console.table(line.format(), {"key", "value"});
    const ClaimVerdict verdict =
        judgeClaim(variant.rules(), variant.method(), claim, side, console.progress());
    if (verdict.kind == Faulty)
        throw InputError(claimText(verdict));
    table.row({"verdict", verdict.kind == Proved      ? "proved"
                          : verdict.kind == Different ? "different"
                                                      : "same"});
    if (verdict.kind == Different) {
        table.row({"square", verdict.square.x.get_str() + ' ' + verdict.square.y.get_str()});
        table.row({"rule", verdict.isCold ? "cold" : "hot"});
        table.row({"claim", verdict.isCold ? "hot" : "cold"});
    } else if (verdict.kind == SameInBox) {
        table.row({"box", std::to_string(verdict.side)});
    }
    table.finish();
    if (verdict.kind == SameInBox)
        console.remark(claimText(verdict));
    return Answered;
}

ExitStatus runCheck(const CommandOptions& line, Console& console)
{
    line.requireNoOperands();
    if (line.has("--claim"))
        return checkClaim(line, console);
    if (!ruleOf(line).design().hasFourDescriptions)
        throw InputError(
            CommandOptions::tr("The four descriptions are those of Wythoff’s game in normal play: "
                               "leave out --rule and --misere, or give --claim."));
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
    console.remark(CommandOptions::tr("The descriptions first differ at %1.")
                       .arg(shortText(check.differences.front().cell.square())));
    return Failed;
}

} // namespace

Command proveCommand()
{
    return {"prove",
            {"--rule=", "--misere", "--lang=", "--format=", "--value="},
            {{"prove [--value G] [--format dot|walnut]",
              CommandOptions::tr("settles the cold squares, or a Grundy value, at any size")}},
            runProve};
}

Command checkCommand()
{
    return {"check",
            {"--rule=", "--misere", "--lang=", "--format=", "--box=", "--claim="},
            {{"check --box N", CommandOptions::tr("compares the four descriptions of the cold squares")},
             {"check --claim CONDITION",
              CommandOptions::tr("whether the cold squares are just those where it holds")}},
            runCheck};
}

} // namespace wythoff
