#include "gallery/cli/GalleryCommands.h"

#include "common/text/InputError.h"
#include "gallery/boards/ValueText.h"
#include "gallery/census/Census.h"
#include "gallery/games/Catalogue.h"

namespace wythoff::gallery {
namespace {

struct SolveWords {
    Q_DECLARE_TR_FUNCTIONS(SolveWords)
};

void writeNotation(TableWriter& table, const char* key, const QString& notation)
{
    if (notation.isEmpty())
        table.row({key, "not known"});
    else
        table.rowWithMaths(key, notation.toStdString(), ValueText::latex(notation).toStdString());
}

void writeValue(TableWriter& table, const Analysis& analysis, Game::Kind kind)
{
    writeNotation(table, "value", analysis.value);
    if (kind != Game::Kind::Partizan)
        return;
    const Thermograph* graph = analysis.appraisal ? &analysis.appraisal->thermograph : nullptr;
    writeNotation(
        table, "stops",
        graph ? (graph->stop(Side::Left, 0).text() + ' ' + graph->stop(Side::Right, 0).text()).c_str() : "");
    writeNotation(table, "mean", graph ? graph->mean().text().c_str() : "");
    writeNotation(table, "temperature", graph ? graph->temperature.text().c_str() : "");
}

ExitStatus runGames(const CommandOptions& line, Console& console)
{
    line.requireNoOperands();
    TableWriter table = console.table(line.format(), {"name"});
    for (const QString& name : gameNames())
        table.row({name.toStdString()});
    table.finish();
    return Answered;
}

ExitStatus runSolve(const CommandOptions& line, Console& console)
{
    const TableFormat format = line.format();
    if (line.operands().isEmpty())
        throw InputError(
            SolveWords::tr("Name a game and a position. The games are: %1.").arg(gameNames().join(", ")));
    const GamePtr game = gameNamed(line.operands().front());
    const Game::Info info = game->info();
    if (line.operands().size() == 1)
        throw InputError(SolveWords::tr("The position is missing.") + u' ' + info.notation);
    const Board board = game->read(line.operands().mid(1).join(u' '));
    const bool isBrief = line.has("--outcome");
    const Analysis analysis =
        game->analyse(board, isBrief ? Detail::Outcome : Detail::Everything, console.progress());
    if (!analysis.isKnown())
        throw InputError(SolveWords::tr("Who wins is not known.") + u' ' + analysis.limit);

    TableWriter table = console.table(format, {"key", "value"});
    if (analysis.margin)
        table.row({"margin", std::to_string(*analysis.margin)});
    else
        table.row({"outcome", letterOf(*analysis.outcome)});
    const auto writeMoves = [&](const char* key, Side side) {
        for (const Move& move : analysis.best.at(indexOf(side))) {
            const QString text = textOf(game->after(board, side, move));
            std::holds_alternative<Sum>(board) ? writeNotation(table, key, text)
                                               : table.row({key, text.toStdString()});
        }
    };
    if (!isBrief && info.hasValues)
        writeValue(table, analysis, info.kind);
    if (!isBrief)
        writeMoves(info.kind == Game::Kind::Partizan ? "left" : "move", Side::Left);
    if (!isBrief && info.kind == Game::Kind::Partizan)
        writeMoves("right", Side::Right);
    table.finish();
    if (!isBrief && !analysis.listsAllMoves)
        console.remark(SolveWords::tr("Other moves may win too.") + u' ' + analysis.limit);
    else if (!isBrief && !analysis.limit.isEmpty())
        console.remark(analysis.limit);
    return Answered;
}

ExitStatus runCensus(const CommandOptions& line, Console& console)
{
    const TableFormat format = line.format();
    const CensusResult findings =
        censusNamed(line.operands().value(0)).run(line.operands().mid(1), console.progress());
    TableWriter table = console.table(format, {"key", "value"});
    for (const CensusResult::Row& row : findings.rows) {
        if (!row.key.isEmpty())
            table.row({row.key.toStdString(), row.value.toStdString()});
    }
    table.finish();
    return Answered;
}

} // namespace

Command gamesCommand()
{
    return {"games",
            {"--format=", "--lang="},
            {{"games", CommandOptions::tr("the names of the other games")}},
            runGames};
}

Command solveCommand()
{
    return {
        "solve",
        {"--outcome", "--format=", "--lang="},
        {{"solve NAME POSITION [--outcome]", CommandOptions::tr("who wins one of them, and by which moves")}},
        runSolve};
}

Command censusCommand()
{
    return {"census",
            {"--format=", "--lang="},
            {{"census NAME [ARGUMENTS]", CommandOptions::tr("counts of their positions")}},
            runCensus};
}

} // namespace wythoff::gallery
