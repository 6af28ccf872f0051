#pragma once

#include "queen/model/GameModel.h"
#include "queen/model/Stage.h"

#include <random>

namespace wythoff {

/// "Find the winning move, or say there is none", on boards that grow with each right answer.
/// It hides the answers while it runs, and leaves the open game alone.
/// Kept for programs written against release 1.0. The window offers the Ladder.
class Practice : public QObject {
    Q_OBJECT

public:
    Practice(const GameModel& game, Stage& stage);

    bool isActive() const { return m_position.has_value(); }
    /// While active: what was shown before it began.
    const Staging& stagingBefore() const { return m_stagingBefore; }
    void start();
    void stop();

    /// While active.
    const Position& position() const { return *m_position; }
    /// The computer is still setting its pawns.
    bool isPreparing() const { return m_settingPawns.isRunning(); }
    bool isAnswered() const { return m_answered; }
    /// No value says that no move wins. Emits refused() for an illegal move, which does not count.
    void answer(const std::optional<Square>& to);
    void next();

    /// Once answered.
    std::vector<Move> winningMoves() const;
    int rightCount() const { return m_right; }
    int askedCount() const { return m_asked; }
    QString text() const { return m_text; }

signals:
    void changed();
    /// Another position is up, or the practice has ended.
    void posed();
    void refused(const QString& reason);

private:
    void pose(const Position& position);

    const GameModel& m_game;
    Stage& m_stage;
    std::optional<Position> m_position;
    bool m_answered = false;
    int m_right = 0;
    int m_asked = 0;
    int m_size = 0;
    QString m_text;
    Staging m_stagingBefore;
    std::mt19937_64 m_random{std::random_device()()};
    Job m_settingPawns;
};

} // namespace wythoff
