#include "gallery/games/Catalogue.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"

#include <QRegularExpression>

namespace wythoff::gallery {
namespace {

struct CatalogueWords {
    Q_DECLARE_TR_FUNCTIONS(CatalogueWords)
};

} // namespace

std::vector<GamePtr> allGames()
{
    return {
        makeCram(),    makeMockTurtles(),         makeNim(),     makeMoore(2),  makePiles(), makeSwitching(),
        makeCoins(),   makeDomineering(),         makeAmazons(), makeClobber(), makeToads(), makeMaundy(),
        makeSumGame(), makeSubtraction("1,2,3,4")};
}

std::vector<GamePtr> gamesByDifficulty()
{
    const QStringList order{"subtract",  "nim",   "cram",    "coins",       "domineering",
                            "switching", "toads", "clobber", "mock-turtles"};
    const auto rank = [&](const GamePtr& game) {
        return order.contains(game->family()) ? order.indexOf(game->family()) : order.size();
    };
    std::vector<GamePtr> games = allGames();
    std::stable_sort(games.begin(), games.end(),
                     [&](const GamePtr& a, const GamePtr& b) { return rank(a) < rank(b); });
    return games;
}

QStringList gameNames()
{
    QStringList names;
    for (const GamePtr& game : allGames())
        names << (game->family() + (game->name().contains(u',')   ? ":a,b,c"
                                    : game->name().contains(u':') ? ":k"
                                                                  : ""));
    return names;
}

GamePtr gameNamed(const QString& name, bool isMisere)
{
    static const QRegularExpression prefix(QStringLiteral("^(mis[eè]re-)++"));
    QString plain = plainCharacters(name).trimmed().toLower();
    if (isMisere || plain.contains(prefix))
        return makeMisere(gameNamed(plain.remove(prefix)));
    if (plain.section(u':', 0, 0) == u"moore") {
        const int width = plain.section(u':', 1).toInt();
        if (width < 1 || width > widestMoore)
            throw InputError(
                CatalogueWords::tr("Say from how many piles a move may take, from 1 to %1, as in moore:2.")
                    .arg(widestMoore));
        return makeMoore(width);
    }
    if (plain.section(u':', 0, 0) == u"subtract")
        return makeSubtraction(plain.section(u':', 1));
    for (const GamePtr& game : allGames()) {
        if (game->name() == plain)
            return game;
    }
    throw InputError(
        CatalogueWords::tr("Unknown game %1. The games are: %2.").arg(quoted(name), gameNames().join(", ")));
}

} // namespace wythoff::gallery
