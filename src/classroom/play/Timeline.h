#pragma once

#include "classroom/play/Match.h"
#include "common/jobs/Activity.h"
#include "common/jobs/Model.h"

namespace wythoff {

/// Any game as a row of positions with a cursor. Undo, Redo and the score work here for them all.
class Timeline : public Model {
    Q_OBJECT

public:
    enum Change {
        /// Another game began.
        Started = 1 << 0,
        /// The cursor advanced by one act.
        Moved = 1 << 1,
        PositionChanged = 1 << 2,
        /// More is solved, the solving has stopped, or other answers may be shown.
        AnalysisChanged = 1 << 3,
        /// The move that a person is putting together.
        DraftChanged = 1 << 4,
        MatchChanged = 1 << 5,
        ComputerChanged = 1 << 6,
        /// What was shown on request must go.
        AnswersHidden = 1 << 7,
    };

    virtual Activity& activity() const = 0;
    virtual const Players& players() const = 0;
    virtual const Match& match() const = 0;
    /// "Short" or "Cut", in a game whose sides differ.
    virtual QString role(int /*side*/) const { return {}; }
    virtual bool isOver() const = 0;
    virtual int length() const = 0;
    virtual int cursor() const = 0;
    /// The side that acts in that position.
    virtual int actor(int index) const = 0;
    /// No value until the game has been played to its end, or after a draw.
    virtual std::optional<int> winner() const = 0;
    virtual void goTo(int index) = 0;
    /// The side that moved first.
    virtual int beginner() const = 0;
    /// From the same start.
    virtual void restart(const Players& players, int begins) = 0;
    /// The act that leads on from that position.
    virtual QString actText(int index) const = 0;

    QString sideName(int side) const { return playerName(players(), match(), side, role(side)); }
    /// "Your move"
    virtual QString headline() const;

    /// Passes over the computer's moves. At the start of a game it takes the way back, if there is one.
    void undo();
    bool canUndo() const { return personsTurn(-1) >= 0 || m_wayBack; }
    void redo() { goTo(std::min(personsTurn(1), length())); }
    bool canRedo() const { return cursor() < length(); }
    /// What brings back the game that this one replaced.
    void setWayBack(std::function<void()> wayBack) { m_wayBack = std::move(wayBack); }

    /// After a game between two people, the other side begins.
    void playAgain() { restart(players(), takesTurnsToBegin() ? 1 - beginner() : beginner()); }
    bool takesTurnsToBegin() const { return players().areTwoPeople() && isOver(); }
    /// After a game against the computer: the next level for a win, and an easier one for a loss.
    std::optional<Skill> suggestedSkill() const;

    /// The match's wins, with this game's.
    std::array<int, 2> score() const;
    QString scoreText() const;

signals:
    /// The game is still whole, for whoever keeps it.
    void aboutToBeReplaced();

protected:
    /// The match as the next game between those players finds it.
    Match matchCarriedTo(const Players& next) const;

private:
    /// The nearest position in that direction that Undo and Redo stop at. It may lie outside the game.
    int personsTurn(int direction) const;

    std::function<void()> m_wayBack;
};

} // namespace wythoff
