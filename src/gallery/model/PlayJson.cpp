#include "gallery/model/PlayJson.h"

#include "common/text/NumberText.h"
#include "gallery/games/Catalogue.h"

#include <QJsonDocument>

namespace wythoff::gallery {
namespace {

const QStringList sideKeys{"left", "right"};
const QStringList playerKeys{"human", "computer"};

int newestVersion(std::string_view format)
{
    return format == gameFormat ? 2 : 1;
}

Move readPicks(const JsonField& json, bool hasAmounts)
{
    Move move;
    for (const JsonField& pick : json.items(Grid::mostSquares))
        move.push_back(hasAmounts ? Pick{pick["heap"].integer(0, Record::mostMoves),
                                         pick["take"].number(Record::mostHeapDigits)}
                                  : Pick{pick.integer(0, Record::mostMoves)});
    return move;
}

void readPlaces(const JsonField& json, Network& network)
{
    for (const JsonField& dot : json.items(2 * Network::mostLinks + 2)) {
        const QString name = dot["name"].text().left(12);
        network.dotNamed(name);
        network.places[name] = {dot["x"].real(0, 1), dot["y"].real(0, 1)};
    }
}

} // namespace

QJsonObject toJson(const SavedPlay& play)
{
    QJsonArray moves;
    for (const Move& move : play.moves) {
        QJsonArray picks;
        for (const Pick& pick : move)
            picks << (std::holds_alternative<Heaps>(play.start)
                          ? QJsonValue(QJsonObject{{"heap", pick.spot}, {"take", fullText(pick.amount)}})
                          : QJsonValue(pick.spot));
        moves << picks;
    }
    const std::array<bool, 2>& isComputer = play.players.isComputer;
    QJsonObject json{
        {"game", play.game->name()},
        {"start", textOf(play.start)},
        {"players", QJsonArray{playerKeys[isComputer[0] ? 1 : 0], playerKeys[isComputer[1] ? 1 : 0]}},
        {"begins", sideKeys[indexOf(play.players.begins)]},
        {"moves", moves},
        {"cursor", play.cursor}};
    if (const auto* network = std::get_if<Network>(&play.start);
        network != nullptr && !network->places.isEmpty()) {
        QJsonArray dots;
        for (auto place = network->places.begin(); place != network->places.end(); ++place)
            dots << QJsonObject{{"name", place.key()}, {"x", place->x()}, {"y", place->y()}};
        json["dots"] = dots;
    }
    return json;
}

Record readRecord(const JsonField& json)
{
    const GamePtr game = gameNamed(json["game"].text());
    SavedPlay play{game, game->readSaved(json["start"].text())};
    // The moves of a version 1 game file are those of the canonical forms.
    if (std::holds_alternative<Sum>(play.start) && json["version"].exists() &&
        json["version"].integer(1, INT_MAX) == 1)
        play.start = Sum::read(json["start"].text(), Sum::Form::Canonical);
    if (auto* network = std::get_if<Network>(&play.start))
        readPlaces(json["dots"], *network);
    const std::vector<JsonField> players = json["players"].items(2);
    for (std::size_t side = 0; side < players.size(); ++side)
        play.players.isComputer.at(side) = players[side].choice(playerKeys) == 1;
    if (json["begins"].exists())
        play.players.begins = static_cast<Side>(json["begins"].choice(sideKeys));
    for (const JsonField& move : json["moves"].items(Record::mostMoves))
        play.moves.push_back(readPicks(move, std::holds_alternative<Heaps>(play.start)));
    const int length = static_cast<int>(play.moves.size());
    play.cursor = json["cursor"].exists() ? json["cursor"].integer(0, length) : length;
    return Record(play);
}

QByteArray fileOf(const char* format, QJsonObject json)
{
    json["format"] = format;
    json["version"] = newestVersion(format);
    return QJsonDocument(json).toJson();
}

JsonField parseFile(const char* format, const QByteArray& bytes)
{
    JsonField json = JsonField::parse(bytes);
    json["format"].choice({format});
    json.requireVersion(newestVersion(format));
    return json;
}

} // namespace wythoff::gallery
