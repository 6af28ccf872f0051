#include "gallery/cli/GalleryCommands.h"

#include "gallery/census/Census.h"
#include "gallery/games/Catalogue.h"

namespace wythoff::gallery {
namespace {

ExitStatus runGames(const CommandOptions& line, Console& console)
{
    line.requireNoOperands();
    TableWriter table = console.table(line.format(), {"name"});
    for (const QString& name : gameNames())
        table.row({name.toStdString()});
    table.finish();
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

Command censusCommand()
{
    return {"census",
            {"--format=", "--lang="},
            {{"census NAME [ARGUMENTS]", CommandOptions::tr("counts of their positions")}},
            runCensus};
}

} // namespace wythoff::gallery
