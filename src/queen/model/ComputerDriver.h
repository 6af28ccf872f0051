#pragma once

#include "common/jobs/Job.h"
#include "queen/game/Position.h"

#include <QTimer>

namespace wythoff {

class GameModel;

/// Takes the computer's turns: it waits for the pace and for the solver, and then chooses an act.
class ComputerDriver : public QObject {
    Q_OBJECT

public:
    ComputerDriver(const GameModel& game, Activity& activity);

    /// It also waits while an earlier position is shown.
    bool isWaiting() const;
    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    /// While the game is not on show, the computer does not move by itself.
    void setHeld(bool held);
    /// Makes the next move now, paused or not.
    void step();
    /// Makes the best act for whoever is next, even for a person, after the usual pause.
    void playBestNext();
    /// The pause before each move, from the next move on.
    void setPace(int milliseconds) { m_pace = milliseconds; }
    int pace() const { return m_pace; }

signals:
    void chose(const wythoff::Move& move);
    void pausedChanged();

private:
    void schedule();
    void think();

    const GameModel& m_game;
    int m_pace = 800;
    bool m_paused = false;
    bool m_held = false;
    bool m_playsBest = false;
    /// The pause is over, and only the solver holds the move up.
    bool m_moveIsDue = false;
    QTimer m_pause;
    Job m_thinking;
};

} // namespace wythoff
