#include "gallery/model/PlayJson.h"

#include "common/text/NumberText.h"
#include "gallery/games/Catalogue.h"

namespace wythoff::gallery {
namespace {

const QStringList sideKeys{"left", "right"};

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
    QJsonObject json{{"game", play.game->name()},
                     {"start", textOf(play.start)},
                     {"begins", sideKeys[indexOf(play.begins)]},
                     {"moves", moves},
                     {"cursor", play.cursor}};
    writePlayers(play.players, json);
    writeMatch(play.match, json);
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
    play.players = readPlayers(json);
    play.match = readMatch(json);
    if (json["begins"].exists())
        play.begins = static_cast<Side>(json["begins"].choice(sideKeys));
    for (const JsonField& move : json["moves"].items(Record::mostMoves))
        play.moves.push_back(readPicks(move, std::holds_alternative<Heaps>(play.start)));
    const int length = static_cast<int>(play.moves.size());
    play.cursor = json["cursor"].exists() ? json["cursor"].integer(0, length) : length;
    return Record(play);
}

void writeDrawings(const std::vector<BoardScene::Drawing>& drawings, QJsonObject& json)
{
    QJsonArray list;
    for (const BoardScene::Drawing& drawing : drawings)
        list << QJsonObject{{"from", drawing[0]}, {"to", drawing[1]}};
    if (!list.isEmpty())
        json["drawings"] = list;
}

std::vector<BoardScene::Drawing> readDrawings(const JsonField& json)
{
    std::vector<BoardScene::Drawing> drawings;
    for (const JsonField& drawing : json["drawings"].items(Record::mostMoves))
        drawings.push_back({drawing["from"].integer(0, INT_MAX), drawing["to"].integer(0, INT_MAX)});
    return drawings;
}

QByteArray fileOf(const SavedPlay& play)
{
    return wythoff::fileOf(gameFormat, gameVersion, toJson(play), readRecord);
}

} // namespace wythoff::gallery
