#include "queen/io/WorkJson.h"

namespace wythoff {

namespace {

/// Stays well within a file, and is quick to write after every move.
constexpr std::int64_t mostKeptBits = 8'000'000;

/// The first position from which the rest of the game fits.
int firstKeptIndex(const History& history)
{
    std::int64_t bitsLeft = mostKeptBits;
    const auto bitsOf = [](const Square& square) { return 64 + bitCount(square.x) + bitCount(square.y); };

    for (int index = history.length(); index > 0; --index) {
        const Move& move = history.moves()[index - 1];
        bitsLeft -= bitsOf(move.to);
        for (const Square& pawn : move.pawns)
            bitsLeft -= bitsOf(pawn);
        if (bitsLeft < 0)
            return index;
    }
    return 0;
}

/// The latest moves of a game that is too long, or only the position on the board.
SavedGame endOf(const SavedGame& game, int first)
{
    const Rules& rules = game.variant.rules();
    const History& history = game.history;
    const auto startAt = [&](int index) {
        return rules.start(history.position(index).queens, history.position(index).mover);
    };
    // A game cannot start with pawns set, or with an imitation pending.
    while (first <= history.cursor() && startAt(first) != history.position(first))
        ++first;
    SavedGame end{game.variant, game.players, History(startAt(std::min(first, history.cursor()))),
                  game.match};
    for (int index = first; first <= history.cursor() && index < history.length(); ++index)
        end.history.play(rules, history.moves()[index]);
    end.history.moveCursor(std::max(0, history.cursor() - first));
    return end;
}

} // namespace

QJsonObject workToJson(const SavedGame& game, const Scene& scene, Layers shownLayers,
                       const DocumentFile& file)
{
    const int first = firstKeptIndex(game.history);
    QJsonObject json{{"game", first == 0 ? toJson(game) : toJson(endOf(game, first))},
                     {"scene", toJson(scene)},
                     {"shownLayers", shownLayers.toInt()}};
    if (first > 0) // Save must then not put the end of the game in place of the whole.
        json["cut"] = true;
    else
        file.writeTo(json);
    return json;
}

Work readWork(const JsonField& json, Progress& progress)
{
    return {readGame(json["game"], progress), readScene(json["scene"]),
            Layers::fromInt(json["shownLayers"].integer(0, 1 << 16)), DocumentFile::readFrom(json)};
}

} // namespace wythoff
