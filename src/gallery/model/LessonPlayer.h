#pragma once

#include "gallery/model/Lessons.h"
#include "gallery/model/PlayModel.h"

#include <map>

namespace wythoff::gallery {

/// Runs a lesson from a clicker. It keeps each step's game, and the game from before.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    struct Place {
        int lesson = 0;
        int step = 0;
        bool isAnswerShown = false;
        SavedPlay before;
        bool hidAnswers = false;
        std::map<int, SavedPlay> work = {};
    };

    explicit LessonPlayer(PlayModel& play);

    bool isOpen() const { return m_place.has_value(); }
    const std::optional<Place>& place() const { return m_place; }
    /// While open.
    Lesson lesson() const { return allLessons().at(m_place.value().lesson); }
    Lesson::Step step() const { return lesson().steps.at(m_place.value().step); }

    void open(int lesson);
    /// Leaves the board as it is.
    void resume(const std::optional<Place>& place);
    void close();

    /// The offset is 1 or −1. A step's answer comes between it and the next.
    bool canStep(int offset) const;
    void step(int offset);
    void setAnswerShown(bool shown);

signals:
    void changed();

private:
    void enter(int step);

    PlayModel& m_play;
    std::optional<Place> m_place;
};

} // namespace wythoff::gallery
