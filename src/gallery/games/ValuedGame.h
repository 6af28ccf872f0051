#pragma once

#include "gallery/games/Game.h"
#include "gallery/search/Idle.h"

namespace wythoff::gallery {

/// Finds the values of one game's positions, and remembers them. For one thread at a time.
class Evaluator {
public:
    virtual ~Evaluator() = default;

    /// Throws PastLimit.
    virtual Value valueOf(const Board& board) = 0;
    ValueTable& table() { return m_table; }
    Budget& budget() { return m_table.budget(); }

private:
    ValueTable m_table;
};

/// A partizan game that is solved by adding the values of its parts.
class ValuedGame : public Game {
    Q_DECLARE_TR_FUNCTIONS(ValuedGame)

public:
    struct Part {
        Board board;
        /// Of the whole board.
        std::vector<int> spots;
    };

    virtual std::vector<Part> partsOf(const Board& board) const = 0;
    /// It must not outlive the game.
    virtual std::unique_ptr<Evaluator> makeEvaluator() const = 0;

    /// Where the value is out of reach, it searches for the winner alone.
    Analysis analyse(const Board& board, Detail detail, Progress& progress) const override;
    std::vector<Reason> explain(const Board& board, Side mover, const Analysis& analysis,
                                Progress& progress) const override;

    /// The move that leaves the best stop, if that is quickly found.
    Move guess(const Board& board, Side mover, std::size_t seed, Progress& progress) const override;

private:
    /// False if the search for a value, or for the winner, would only use up its budget.
    virtual bool isWorthTrying(const Board& /*part*/, bool /*isBrief*/) const { return true; }
    virtual bool isWorthSearching(const Board& /*board*/, bool /*isBrief*/) const { return false; }

    Analysis byValues(const Board& board, Detail detail, Progress& progress) const;
    Analysis analyseWith(Evaluator& evaluator, const Board& board, Detail detail, Progress& progress) const;
    void findWinningMoves(Evaluator& evaluator, const Board& board, Side side,
                          std::vector<Move>& moves) const;

    mutable Idle<Evaluator> m_idle;
};

} // namespace wythoff::gallery
