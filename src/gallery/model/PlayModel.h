#pragma once

#include "common/jobs/Job.h"
#include "common/jobs/Model.h"
#include "gallery/boards/BoardScene.h"
#include "gallery/model/Record.h"

#include <QTimer>
#include <random>

namespace wythoff::gallery {

/// The game on the gallery's board: its record, what is known of it, and the computer's turns.
class PlayModel : public Model {
    Q_OBJECT

public:
    enum Change {
        /// Another game began.
        Started = 1 << 0,
        /// The cursor advanced by one act.
        Moved = 1 << 1,
        PositionChanged = 1 << 2,
        /// More is solved, or the solving has stopped.
        AnalysisChanged = 1 << 3,
        DraftChanged = 1 << 4,
        MatchChanged = 1 << 5,
        ComputerChanged = 1 << 6,
        AnswersHidden = 1 << 7,
    };

    PlayModel();

    const Record& record() const { return m_record; }
    const Game& game() const { return m_record.game(); }
    Activity& activity() { return m_activity; }

    void load(Record record);
    /// With the same players. Throws InputError.
    void start(const GamePtr& game, const Board& board);
    void restart(const Players& players);
    void playAgain() { restart(Players(m_record.players())); }
    /// False if it is no legal move of a person.
    bool play(const Move& move);
    bool isPersonsTurn() const { return !m_record.isOver() && !m_record.isComputers(m_record.cursor()); }

    /// To a person's turn. At the start of a game, back to the game that it replaced.
    bool canUndo() const { return turnBefore() >= 0 || m_replaced; }
    void undo();
    void forgetReplacedGame();
    bool canRedo() const { return m_record.cursor() < m_record.length(); }
    void redo();
    void goTo(int index);

    /// While the game is out of sight, nothing is solved and the computer waits.
    void setActive(bool active);
    void setPace(int milliseconds) { m_pause.setInterval(milliseconds); }
    bool isSolving() const { return m_solving.isRunning(); }
    /// Whether the computer's last move was a guess.
    bool hasGuessed() const { return m_hasGuessed; }

    bool hidesAnswers() const { return m_hidesAnswers; }
    void setAnswersHidden(bool hidden);
    /// These two are empty while the answers are hidden or being worked out.
    const Analysis& analysis() const;
    const std::vector<Reason>& reasons() const;
    /// Empty unless who wins is not known, and the game can tell a likely move.
    Move guess() const;
    /// Whether the search has ended without an answer. That much is told even while answers are hidden.
    bool isUnknown() const { return m_solved && !m_solved->analysis.isKnown(); }
    /// The reason to draw on the board.
    void lightReason(std::optional<int> index);
    /// The same for a lesson's answer, which shows even while answers are hidden.
    void revealReason(std::optional<int> index);
    Overlay overlay() const;

private:
    struct Solved {
        Analysis analysis;
        std::vector<Reason> reasons = {};
        /// The computer's; or on a person's turn, a guess.
        Move move = {};
    };

    bool isComputersTurn() const
    {
        return !canRedo() && !m_record.isOver() && !m_record.isFull() && !isPersonsTurn();
    }

    int turnBefore() const;
    void apply(const Move& move);
    void followPosition(int changes);
    void solve();
    void takeSolved(Solved solved);
    void playForComputer();

    Activity m_activity;
    Job m_solving{m_activity};
    Record m_record;
    std::optional<Record> m_replaced;
    std::optional<Solved> m_solved;
    QTimer m_pause;
    std::mt19937 m_random{std::random_device()()};
    std::optional<int> m_litReason;
    std::optional<int> m_revealedReason;
    bool m_isActive = false;
    bool m_hidesAnswers = false;
    bool m_hasGuessed = false;
};

} // namespace wythoff::gallery
