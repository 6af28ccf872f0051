#include "gallery/games/parts/NamedValues.h"

#include "common/text/InputError.h"
#include "gallery/games/Catalogue.h"
#include "gallery/values/ValueReader.h"

#include <QRegularExpression>
#include <map>

namespace wythoff::gallery {
namespace {

struct NamedValueWords {
    Q_DECLARE_TR_FUNCTIONS(NamedValueWords)
};

struct NamedPosition {
    qsizetype start;
    qsizetype length;
    GamePtr game;
    Board board;
};

QRegularExpression namePattern()
{
    QStringList families;
    for (const GamePtr& game : allGames())
        families << game->family();
    families.removeAll("value"); // Its positions are sums already.
    return QRegularExpression("(?i)((?:mis[eè]re-)?(?:" + families.join(u'|') + R"()(?::[\d, ]*+)?)\s*+\()");
}

/// The index after the bracket that closes the one before `from`.
qsizetype pastClosingBracket(const QString& text, qsizetype from, const QString& name)
{
    for (int open = 1; open > 0; ++from) {
        if (from == text.size())
            throw InputError(NamedValueWords::tr("The bracket after %1 is not closed.").arg(quoted(name)));
        open += text[from] == u'(' ? 1 : text[from] == u')' ? -1 : 0;
    }
    return from;
}

std::vector<NamedPosition> namedPositionsIn(const QString& sum)
{
    static const QRegularExpression pattern = namePattern();
    std::vector<NamedPosition> found;
    std::map<QString, GamePtr> games; // Each remembers its values.
    qsizetype end = 0;
    for (QRegularExpressionMatch match = pattern.match(sum); match.hasMatch();
         match = pattern.match(sum, end)) {
        if (found.size() == Sum::mostTerms)
            throw InputError(Sum::tr("A sum has at most %1 parts.").arg(Sum::mostTerms));
        const QString name = match.captured(1);
        end = pastClosingBracket(sum, match.capturedEnd(), name);
        const GamePtr game = games.try_emplace(name, gameNamed(name)).first->second;
        found.push_back({match.capturedStart(), end - match.capturedStart(), game,
                         game->read(sum.mid(match.capturedEnd(), end - 1 - match.capturedEnd()))});
    }
    return found;
}

} // namespace

QString valueTextOf(const Game& game, const Board& board, const QString& typed, Detail detail,
                    Progress& progress)
{
    if (!game.info().hasValues)
        throw InputError(
            NamedValueWords::tr("Positions of %1 have no values here, so they cannot be added or compared.")
                .arg(quoted(game.name())));
    const Analysis analysis = game.analyse(board, detail, progress);
    if (!analysis.value.isEmpty())
        return analysis.value;
    throw InputError(detail == Detail::QuickValue
                         ? NamedValueWords::tr("The value of %1 takes too long to find as you type. The "
                                               "command “wythoff solve” can take longer.")
                               .arg(quoted(typed))
                         : NamedValueWords::tr("The value of %1 is not known.").arg(quoted(typed)) + u' ' +
                               analysis.limit);
}

QString withNamedValues(const QString& sum, Detail detail, Progress& progress)
{
    const std::vector<NamedPosition> named = namedPositionsIn(sum);
    if (named.empty())
        return sum;
    // A slip elsewhere is told before the work begins, and by its place in what was typed.
    QString text = sum;
    for (const NamedPosition& each : named)
        text.replace(each.start, each.length, QStringLiteral("(0)").leftJustified(each.length));
    Sum::read(text);
    for (auto each = named.rbegin(); each != named.rend(); ++each) {
        const QString typed = sum.mid(each->start, each->length);
        const QString value = valueTextOf(*each->game, each->board, typed, detail, progress);
        if (each->game->info().kind == Game::Kind::Impartial &&
            (value.size() > 9 || value.mid(1).toInt() > ValueReader::largestCount))
            throw InputError(
                NamedValueWords::tr("%1 is worth a Nim pile of more than %2, which is too large for a sum.")
                    .arg(quoted(typed), QString::number(ValueReader::largestCount)));
        text.replace(each->start, each->length, u'(' + value + u')');
    }
    return text;
}

} // namespace wythoff::gallery
