#pragma once

#include "classroom/play/Timeline.h"
#include "queen/model/ComputerDriver.h"
#include "queen/model/solving/Solutions.h"
#include "queen/model/tables/ColdPositionsModel.h"
#include "queen/model/tables/MoveGraphModel.h"
#include "queen/scene/SavedGame.h"

namespace wythoff {

/// Owns the game and wraps the solver. It exposes the cold positions and the move graph as item models.
class GameModel : public Timeline {
    Q_OBJECT

public:
    explicit GameModel(Activity& activity);

    const SavedGame& game() const { return m_game; }
    const Variant& variant() const { return m_game.variant; }
    const Rules& rules() const { return variant().rules(); }
    const Players& players() const override { return m_game.players; }
    const Match& match() const override { return m_game.match; }
    QString actText(int index) const override;
    QString headline() const override;
    int length() const override { return history().length(); }
    int cursor() const override { return history().cursor(); }
    int actor(int index) const override { return history().position(index).actor(); }
    std::optional<int> winner() const override;
    const History& history() const { return m_game.history; }
    const Position& position() const { return history().current(); }
    bool isOver() const override { return rules().isOver(position()); }
    bool isComputersTurn() const { return !isOver() && players().isComputer.at(position().actor()); }

    Activity& activity() const override { return m_activity; }
    Solutions& solutions() { return m_solutions; }
    const QString& ruleFault() const { return m_solutions.fault(); }
    const std::optional<ProofAttempt>& proofAttempt() const { return m_solutions.proofAttempt(); }
    bool isProving() const { return m_solutions.isProving(); }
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
    /// The same with one queen elsewhere. Throws InputError.
    void placeQueen(int queen, const Square& square);
    int beginner() const override { return history().start().mover; }
    void restart(const Players& players, int begins) override;
    /// Names the two sides, and sets their score.
    void setMatch(const Match& match);

    /// A person's act. Emits refused() if it is illegal, or the computer's turn.
    bool play(const Move& move);
    void goTo(int index) override;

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
    /// For a game that loses nothing of this one but its moves, if it has any.
    void restartAs(const Variant& variant, const std::vector<Square>& queens, int begins);
    void replaceWith(const SavedGame& game);
    void apply(const Move& move);
    void enterPosition();
    void assess();

    Activity& m_activity;
    SavedGame m_game;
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
