#pragma once

#include "classroom/play/HiddenAnswers.h"
#include "classroom/play/Timeline.h"
#include "common/jobs/Job.h"
#include "gallery/boards/BoardScene.h"
#include "gallery/model/Record.h"

#include <QTimer>
#include <random>

namespace wythoff::gallery {

/// The game on the gallery's board: its record, what is known of it, and the computer's turns.
class PlayModel : public Timeline {
    Q_OBJECT

public:
    explicit PlayModel(HiddenAnswers& answers);

    const Record& record() const { return m_record; }
    const Game& game() const { return m_record.game(); }
    Activity& activity() const override { return m_activity; }
    const Players& players() const override { return m_record.players(); }
    const Match& match() const override { return m_record.saved().match; }
    QString role(int side) const override;
    bool isOver() const override { return m_record.isOver(); }
    QString actText(int index) const override
    {
        return moveText(m_record.board(index), m_record.saved().moves.at(index));
    }
    int length() const override { return m_record.length(); }
    int cursor() const override { return m_record.cursor(); }
    int actor(int index) const override { return indexOf(m_record.mover(index)); }
    std::optional<int> winner() const override;
    void goTo(int index) override;

    void load(Record record);
    /// With the same players. Throws InputError.
    void start(const GamePtr& game, const Board& board);
    int beginner() const override { return actor(0); }
    void restart(const Players& players, int begins) override;
    /// False if it is no legal move of a person.
    bool play(const Move& move);
    bool isPersonsTurn() const { return !m_record.isOver() && !m_record.isComputers(m_record.cursor()); }

    /// While the game is out of sight, nothing is solved and the computer waits.
    void setActive(bool active);
    void solveAgain();
    void setPace(int milliseconds) { m_pause.setInterval(milliseconds); }
    bool isSolving() const { return m_solving.isRunning(); }
    /// Whether the computer's last move was a guess.
    bool hasGuessed() const { return m_hasGuessed; }

    HiddenAnswers& answers() const { return m_answers; }
    bool hidesAnswers() const { return m_answers.areHidden(); }
    /// These two are empty while the answers are hidden or being worked out.
    const Analysis& analysis() const;
    const std::vector<Reason>& reasons() const;
    /// Empty unless who wins is not known, and the game can tell a likely move.
    Move guess() const;
    /// Whether the search has ended without an answer. That much is told even while answers are hidden.
    bool isUnknown() const { return m_solved && !m_solved->analysis.isKnown(); }
    /// The reason to draw on the board.
    void lightReason(std::optional<int> index);
    std::optional<int> litReason() const { return m_litReason; }
    /// The same for a lesson's answer, which shows even while answers are hidden.
    void revealReason(std::optional<int> index);
    Overlay overlay() const;

private:
    struct Solved {
        Analysis analysis;
        std::vector<Reason> reasons = {};
        /// The computer's; or on a person's turn, a guess.
        Move move = {};
        /// The computer moves at random, as its level has it.
        bool slips = false;
    };

    bool isComputersTurn() const
    {
        return !canRedo() && !m_record.isOver() && !m_record.isFull() && !isPersonsTurn();
    }

    void apply(const Move& move);
    void followPosition(int changes);
    void solve();
    void takeSolved(Solved solved);
    void playForComputer();

    HiddenAnswers& m_answers;
    mutable Activity m_activity;
    Job m_solving{m_activity};
    Record m_record;
    std::optional<Solved> m_solved;
    QTimer m_pause;
    std::mt19937 m_random{std::random_device()()};
    std::optional<int> m_litReason;
    std::optional<int> m_revealedReason;
    bool m_isActive = false;
    bool m_hasGuessed = false;
};

} // namespace wythoff::gallery
