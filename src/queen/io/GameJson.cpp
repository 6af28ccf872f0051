#include "queen/io/GameJson.h"

#include "common/text/InputError.h"
#include "queen/text/MoveText.h"

namespace wythoff {
namespace {

QJsonObject moveToJson(const Move& move)
{
    if (move.setsPawns)
        return {{"pawns", toJson(move.pawns)}};
    QJsonObject json{{"to", toJson(move.to)}};
    if (move.queen != 0)
        json["queen"] = move.queen;
    return json;
}

Move readMove(const JsonField& json)
{
    if (json["pawns"].exists())
        return Move::ofPawns(readSquares(json["pawns"], 1000));
    return Move::ofQueen(readSquare(json["to"]),
                         json["queen"].exists() ? json["queen"].integer(0, mostQueens - 1) : 0);
}

} // namespace

void writeVariant(const Variant& variant, QJsonObject& json)
{
    json["rule"] = variant.name();
    json["misere"] = variant.rules().misere;
}

Variant readVariant(const JsonField& json)
{
    const QString name = json["rule"].text();
    const bool misere = json["misere"].flag();
    try {
        return Variant::parse(name, misere);
    } catch (const InputError& error) {
        json["rule"].refuse(error.message());
    }
}

std::vector<Square> readQueens(const JsonField& json, const Variant& variant)
{
    std::vector<Square> queens = readSquares(json, mostQueens);
    try {
        requirePlayable(variant, queens);
    } catch (const InputError& error) {
        json.refuse(error.message());
    }
    return queens;
}

QJsonObject toJson(const SavedGame& game)
{
    QJsonArray moves;
    for (const Move& move : game.history.moves())
        moves.append(moveToJson(move));
    QJsonObject json{{"start", toJson(game.history.start().queens)},
                     {"begins", game.history.start().mover},
                     {"moves", moves},
                     {"cursor", game.history.cursor()}};
    writeVariant(game.variant, json);
    writePlayers(game.players, json);
    writeMatch(game.match, json);
    return json;
}

QByteArray fileOf(const SavedGame& game)
{
    Progress progress;
    return fileOf(gameFormat, gameVersion, toJson(game),
                  [&](const JsonField& json) { readGame(json, progress); });
}

SavedGame readGame(const JsonField& json, Progress& progress)
{
    const Variant variant = readVariant(json);
    const Rules& rules = variant.rules();
    History history(rules.start(readQueens(json["start"], variant),
                                json["begins"].exists() ? json["begins"].integer(0, 1) : 0));
    const std::vector<JsonField> moves = json["moves"].items(1'000'000);
    for (const JsonField& item : moves) {
        progress.report(history.length() / static_cast<double>(moves.size()));
        const Move move = readMove(item);
        if (const std::optional<Objection> objection = rules.objection(history.current(), move))
            item.refuse(JsonField::tr("move %1 is illegal. %2")
                            .arg(QString::number(history.length() + 1),
                                 objectionText(*objection, rules, history.current(), move)));
        history.play(rules, move);
    }
    if (json["cursor"].exists())
        history.moveCursor(json["cursor"].integer(0, history.length()));
    return {variant, readPlayers(json), std::move(history), readMatch(json)};
}

} // namespace wythoff
