#pragma once

#include "classroom/lesson/LessonPlayer.h"

namespace wythoff {

/// The challenges, from easy to hard. They are the steps of one lesson; this adds which have been solved.
class Challenges : public Model {
public:
    enum Change { ListedChanged = 1 << 0, SolvedChanged = 1 << 1 };

    Challenges(LessonPlayer& player, const TaskModel& task, const Boards& boards);

    int size() const { return static_cast<int>(m_keys.size()); }
    /// No value unless a challenge is open.
    std::optional<int> current() const;
    /// Replaces any open lesson.
    void start(int index);
    /// Whether their path stands in place of the page.
    bool isListed() const { return m_listed; }
    void setListed(bool listed);
    /// It ends an open challenge.
    void showPath();
    /// Puts the path away, and brings back the game from before.
    void leave();

    bool isSolved(int index) const { return m_solved.contains(m_keys.at(index)); }
    int solvedCount() const;
    /// The first, if all are solved.
    int firstUnsolved() const;
    /// The steps' ids, for storing.
    const QStringList& solvedKeys() const { return m_solved; }
    void setSolvedKeys(const QStringList& keys);

private:
    LessonPlayer& m_player;
    QStringList m_keys;
    QStringList m_solved;
    bool m_listed = false;
};

} // namespace wythoff
