#pragma once

#include "queen/model/DisplayModel.h"
#include "queen/model/GameModel.h"
#include "queen/scene/Snapshot.h"

#include <QTimer>

namespace wythoff {

/// The class's own way to the cold squares: marking guesses, and running the sieve.
class Discovery : public QObject {
    Q_OBJECT

public:
    Discovery(const GameModel& game, DisplayModel& display);

    void cycleMark(const Square& square) { m_display.cycleMark(square); }
    void clearMarks() { m_display.clearMarks(); }
    /// Finds the wrong marks and tells of them, and of nothing else.
    QString checkMarks();
    /// Until the marks change.
    const std::vector<Square>& wrongMarks() const { return m_wrongMarks; }
    /// From each square wrongly marked cold, a move that wins.
    const std::vector<Drawing>& proofs() const { return m_proofs; }

    int sieveSteps() const { return m_display.state().sieveSteps; }
    int lastSieveStep() const;
    void setSieveSteps(int steps);
    /// Enters Discover mode.
    void stepSieve(int offset);
    bool isSieveRunning() const { return m_sieveTimer.isActive(); }
    void setSieveRunning(bool running);
    /// What the latest step did.
    QString sieveText() const;

signals:
    /// The sieve began or ceased to run by itself.
    void runningChanged();
    /// That, or what the check found.
    void changed();

private:
    void forgetCheck();

    const GameModel& m_game;
    DisplayModel& m_display;

    std::vector<Square> m_wrongMarks;
    std::vector<Drawing> m_proofs;
    QTimer m_sieveTimer;
};

} // namespace wythoff
