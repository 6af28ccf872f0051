#pragma once

#include "common/files/JsonField.h"
#include "common/jobs/Model.h"

#include <QDateTime>

namespace wythoff {

/// Something that a person made, and that something else took the place of.
struct EarlierGame {
    QString page;
    /// What that page's board held.
    QJsonObject work;
    /// The lesson that was open around it, with the work on all its steps. Empty for a game by itself.
    QJsonObject lesson = {};
    /// What it is looked up by: the game's family, or the lesson's name. Empty if it is only listed.
    QString key = {};
    QDateTime time = QDateTime::currentDateTimeUtc();

    bool isUnsavedLesson() const { return lesson["edited"].toBool(); }
    bool operator==(const EarlierGame& other) const { return work == other.work && lesson == other.lesson; }
};

/// The newest first.
class EarlierGames : public Model {
public:
    /// Of games, and as many of lessons. A lesson with unsaved changes is never pushed out.
    static constexpr int mostKept = 100;

    const QList<EarlierGame>& all() const { return m_games; }
    std::optional<EarlierGame> latest(const QString& key) const;
    void add(const EarlierGame& game);
    void remove(const EarlierGame& game) { announce(m_games.removeAll(game) > 0 ? anyChange : 0); }
    /// They stay in the list, but opening their lessons no longer finds them.
    void detachLessons();

private:
    QList<EarlierGame> m_games;
};

QJsonObject toJson(const EarlierGame& game);
EarlierGame readEarlierGame(const JsonField& json);

} // namespace wythoff
