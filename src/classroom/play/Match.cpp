#include "classroom/play/Match.h"

#include "common/text/PlainText.h"

namespace wythoff {

namespace {

const QStringList sideNames{"human", "computer"};
const QStringList skillNames{"beginner", "casual", "strong", "perfect"};

struct PlayerWords {
    Q_DECLARE_TR_FUNCTIONS(PlayerWords)
};

} // namespace

QString playerName(const Players& players, const Match& match, int side, const QString& role)
{
    if (players.isComputer[0] != players.isComputer[1])
        return players.isYou(side) ? PlayerWords::tr("You") : PlayerWords::tr("Computer");
    if (!players.areTwoPeople())
        return PlayerWords::tr("Computer %1").arg(side + 1);
    const QString name = withPlainBreaks(match.names.at(side)).simplified();
    return !name.isEmpty() ? name : !role.isEmpty() ? role : PlayerWords::tr("Player %1").arg(side + 1);
}

QString skillName(Skill skill)
{
    return QStringList{PlayerWords::tr("beginner"), PlayerWords::tr("casual"), PlayerWords::tr("strong"),
                       PlayerWords::tr("perfect")}
        .at(static_cast<int>(skill));
}

void writePlayers(const Players& players, QJsonObject& json)
{
    json["players"] =
        QJsonArray{sideNames[players.isComputer[0] ? 1 : 0], sideNames[players.isComputer[1] ? 1 : 0]};
    json["skill"] = skillNames[static_cast<int>(players.skill)];
}

Players readPlayers(const JsonField& json)
{
    Players players;
    const std::vector<JsonField> sides = json["players"].items(2);
    for (std::size_t side = 0; side < sides.size(); ++side)
        players.isComputer.at(side) = sides[side].choice(sideNames) == 1;
    if (json["skill"].exists())
        players.skill = static_cast<Skill>(json["skill"].choice(skillNames));
    return players;
}

void writeMatch(const Match& match, QJsonObject& json)
{
    if (match == Match())
        return;
    json["names"] = QJsonArray{match.names[0], match.names[1]};
    json["earlierWins"] = QJsonArray{match.earlierWins[0], match.earlierWins[1]};
}

Match readMatch(const JsonField& json)
{
    Match match;
    const std::vector<JsonField> names = json["names"].items(2);
    for (std::size_t side = 0; side < names.size(); ++side) {
        match.names.at(side) = names[side].text();
        if (match.names.at(side).size() > longestPlayerName)
            names[side].refuse(JsonField::tr("A name holds at most %1 characters.").arg(longestPlayerName));
    }
    const std::vector<JsonField> wins = json["earlierWins"].items(2);
    for (std::size_t side = 0; side < wins.size(); ++side)
        match.earlierWins.at(side) = wins[side].integer(0, 1'000'000);
    return match;
}

} // namespace wythoff
