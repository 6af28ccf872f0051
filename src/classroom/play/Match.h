#pragma once

#include "classroom/play/Skill.h"
#include "common/files/JsonField.h"

#include <array>

namespace wythoff {

/// Who sits on the two sides.
struct Players {
    std::array<bool, 2> isComputer{false, true};
    Skill skill = Skill::Perfect;

    bool areTwoPeople() const { return !isComputer[0] && !isComputer[1]; }
    /// Whether that side is the one person, who faces the computer.
    bool isYou(int side) const { return !isComputer.at(side) && isComputer.at(1 - side); }
    bool operator==(const Players& other) const = default;
};

/// How play begins, until another level is chosen.
constexpr Players firstPlayers{.skill = Skill::Beginner};

constexpr int longestPlayerName = 24;

/// A series of games between two people or teams.
struct Match {
    /// Plain text. Empty for "Player 1" and "Player 2".
    std::array<QString, 2> names = {};
    /// The wins of each side before the present game.
    std::array<int, 2> earlierWins = {};

    bool operator==(const Match& other) const = default;
};

/// "You", "Computer", or for two people their own name, else their role in the game, else "Player 1".
QString playerName(const Players& players, const Match& match, int side, const QString& role = {});
QString skillName(Skill skill);

void writePlayers(const Players& players, QJsonObject& json);
Players readPlayers(const JsonField& json);
void writeMatch(const Match& match, QJsonObject& json);
Match readMatch(const JsonField& json);

} // namespace wythoff
