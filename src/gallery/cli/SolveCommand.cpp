#include "gallery/cli/GalleryCommands.h"

#include "common/text/InputError.h"
#include "gallery/census/Census.h"
#include "gallery/games/Catalogue.h"

namespace wythoff::gallery {
namespace {

struct SolveWords {
    Q_DECLARE_TR_FUNCTIONS(SolveWords)
};

} // namespace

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
        table.row(
            {"outcome", std::array{"L", "R", "N", "P"}.at(static_cast<std::size_t>(*analysis.outcome))});
    const auto writeMoves = [&](const char* key, Side side) {
        for (const Move& move : analysis.best.at(indexOf(side)))
            table.row({key, textOf(game->after(board, side, move)).toStdString()});
    };
    if (!isBrief && info.hasValues)
        table.row({"value", analysis.value.isEmpty() ? "not known" : analysis.value.toStdString()});
    if (!isBrief)
        writeMoves(info.kind == Game::Kind::Partizan ? "left" : "move", Side::Left);
    if (!isBrief && info.kind == Game::Kind::Partizan)
        writeMoves("right", Side::Right);
    table.finish();
    if (!isBrief && !analysis.listsAllMoves)
        console.remark(SolveWords::tr("Other moves may win too.") + u' ' + analysis.limit);
    return Answered;
}

ExitStatus runCensus(const CommandOptions& line, Console& console)
{
    const TableFormat format = line.format();
    const Findings findings =
        censusNamed(line.operands().value(0)).run(line.operands().mid(1), console.progress());
    TableWriter table = console.table(format, {"key", "value"});
    for (const Findings::Row& row : findings.rows)
        table.row({row.key.toStdString(), row.value.toStdString()});
    table.finish();
    return Answered;
}

} // namespace wythoff::gallery
