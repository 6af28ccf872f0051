#include "classroom/play/EarlierGames.h"

namespace wythoff {

std::optional<EarlierGame> EarlierGames::latest(const QString& key) const
{
    const auto found = std::find_if(m_games.begin(), m_games.end(),
                                    [&](const EarlierGame& game) { return game.key == key; });
    return found == m_games.end() ? std::nullopt : std::optional(*found);
}

void EarlierGames::add(const EarlierGame& game)
{
    m_games.removeAll(game);
    m_games.insert(std::find_if(m_games.begin(), m_games.end(),
                                [&](const EarlierGame& other) { return other.time <= game.time; }),
                   game);
    std::array<int, 2> counts{};
    m_games.removeIf([&](const EarlierGame& each) {
        return !each.isUnsavedLesson() && ++counts.at(each.lesson.isEmpty() ? 0 : 1) > mostKept;
    });
    announce(anyChange);
}

void EarlierGames::detachLessons()
{
    for (EarlierGame& game : m_games)
        game.key = game.lesson.isEmpty() ? game.key : QString();
    announce(anyChange);
}

QJsonObject toJson(const EarlierGame& game)
{
    return {{"page", game.page},
            {"work", game.work},
            {"lesson", game.lesson},
            {"key", game.key},
            {"time", game.time.toString(Qt::ISODateWithMs)}};
}

EarlierGame readEarlierGame(const JsonField& json)
{
    return {json["page"].text(), json["work"].object(), json["lesson"].object(), json["key"].text(),
            QDateTime::fromString(json["time"].text(), Qt::ISODateWithMs)};
}

} // namespace wythoff
