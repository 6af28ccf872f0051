#pragma once

#include "common/jobs/Model.h"
#include "queen/model/ComputerDriver.h"
#include "queen/model/solving/Solutions.h"
#include "queen/model/tables/ColdPositionsModel.h"
#include "queen/model/tables/MoveGraphModel.h"
#include "queen/scene/SavedGame.h"

namespace wythoff {

/// Owns the game and wraps the solver. It exposes the cold positions and the move graph as item models.
class GameModel : public Model {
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

    explicit GameModel(Activity& activity);

    const SavedGame& game() const { return m_game; }
    const Variant& variant() const { return m_game.variant; }
    const Rules& rules() const { return variant().rules(); }
    const Players& players() const { return m_game.players; }
    const History& history() const { return m_game.history; }
    const Position& position() const { return history().current(); }
    bool isOver() const { return rules().isOver(position()); }
    bool isComputersTurn() const { return !isOver() && players().isComputer.at(position().actor()); }

    Activity& activity() const { return m_activity; }
    Solutions& solutions() { return m_solutions; }
    const QString& ruleFault() const { return m_solutions.fault(); }
    const Solutions& solutions() const { return m_solutions; }
    const Judge& judge() const { return m_solutions.judge(); }
    ColdPositionsModel& coldPositions() { return m_coldPositions; }
    MoveGraphModel& moveGraph() { return m_moveGraph; }
    /// For whoever moves a queen next.
    Heat heat() const { return m_heat; }
    const Wins& wins() const { return m_wins; }

    void load(const SavedGame& game);
    /// Throws InputError, and changes nothing, if no game can start there.
    void start(const Variant& variant, const std::vector<Square>& queens, const Players& players,
               int begins = 0);
    /// Starts afresh from the same squares, as far as the new rule allows them.
    void setVariant(const Variant& variant);
    void playAgain();
    /// The next game of a match: from the same squares, and the other side begins.
    void rematch();
    /// Names the two sides, and sets their score.
    void setMatch(const Match& match);

    /// A person's act. Emits refused() if it is illegal, or the computer's turn.
    bool play(const Move& move);
    /// Passes over the computer's moves. At the start of a game it brings back the game that this one
    /// replaced.
    void undo();
    bool canUndo() const { return undoIndex() >= 0 || m_replaced; }
    void forgetReplacedGame() { m_replaced.reset(); }
    void redo();
    void goTo(int index);

    /// Of several queens, the one that a click moves.
    int activeQueen() const { return m_activeQueen; }
    void setActiveQueen(int queen);
    /// The pawns that a person has put down but not yet confirmed.
    const std::vector<Square>& draftPawns() const { return m_draftPawns; }
    /// Confirms by itself when the last pawn is down.
    void togglePawn(const Square& square);
    void confirmPawns() { play(Move::ofPawns(m_draftPawns)); }

    ComputerDriver& computer() { return m_computer; }
    const ComputerDriver& computer() const { return m_computer; }

signals:
    void refused(const QString& reason);

private:
    /// Whether undo and redo go past the position, because the computer moves there against a person.
    bool isPassedOver(int index) const;
    /// Negative if there is nothing to undo in this game.
    int undoIndex() const;
    /// The match as the next game between those players finds it.
    Match matchCarriedTo(const Players& next) const;
    void apply(const Move& move);
    void enterPosition();
    void assess();

    Activity& m_activity;
    SavedGame m_game;
    std::optional<SavedGame> m_replaced;
    Solutions m_solutions;
    ColdPositionsModel m_coldPositions;
    MoveGraphModel m_moveGraph;
    Heat m_heat = Heat::Unknown;
    Wins m_wins;
    int m_activeQueen = 0;
    std::vector<Square> m_draftPawns;
    ComputerDriver m_computer;
};

} // namespace wythoff
