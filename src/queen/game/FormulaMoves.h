#pragma once

#include "common/math/Progress.h"
#include "queen/game/BitLine.h"
#include "queen/game/Formula.h"
#include "queen/game/SquareSet.h"

#include <memory>
#include <mutex>

namespace wythoff {

struct Automaton;

/// The moves that a formula allows. Any thread may ask.
class FormulaMoves {
public:
    struct Failure {
        Formula::Fault fault;
        Cell square;
        Step move;
    };

    /// Of a formula without x and y: each i that some move takes, ascending, with its values of j.
    struct Bitmap {
        int side = 0;
        std::vector<std::pair<int, BitLine>> lines = {};
        /// The one nearest to the corner.
        std::optional<Failure> failure = {};
    };

    /// It must throw.
    using Refuse = std::function<void(const Failure&)>;

    /// Every move in a box of this side is tried at once, so that a faulty formula is refused early.
    static constexpr int checkedSide = 32;

    FormulaMoves(Formula formula, Refuse refuse);

    const Formula& formula() const { return m_formula; }
    bool usesSquare() const { return m_usesSquare; }
    /// Of the largest table. It is the board's too, unless the board is endless.
    static constexpr int side = 4096;
    /// Whether an automaton gives the moves beyond the table. Otherwise no square there has a move.
    bool isEndless() const { return farMoves() != nullptr; }
    int grundySide() const { return m_usesSquare ? 256 : 1024; }

    // For solvers, which must not pass over a fault.
    bool decide(Cell from, Step move) const;
    std::shared_ptr<const Bitmap> bitmap(int least, Progress& progress) const;

    // For the board, where a move with a fault is no move.
    bool allows(const Square& from, const Square& to) const;
    bool hasOption(const Square& from) const;
    SquareSet options(const Square& from) const;
    /// The same as a grid, for a square of the table.
    SquareSet::Grid optionGrid(Cell from) const;
    /// False where options() would first have to work out millions of moves. Solving does that.
    bool hasOptionsAtHand(const Square& from) const;
    void forEachOption(Cell from, const std::function<void(Cell)>& visit) const;

private:
    /// In binary. Null for a formula that is not linear, or too intricate.
    const Automaton* farMoves() const;
    bool isFar(const Square& from) const;
    std::shared_ptr<const Bitmap> cachedBitmap(int least, Progress& progress) const;
    /// For each i that some move takes, until the visitor returns false. The line may go past y.
    void forEachLine(Cell from, const std::function<bool(int, const BitLine&)>& visit) const;

    Formula m_formula;
    Refuse m_refuse;
    bool m_usesSquare;
    mutable std::shared_ptr<const Bitmap> m_bitmap = std::make_shared<Bitmap>();
    /// The window asks several times for the same square.
    mutable std::optional<std::pair<Square, SquareSet>> m_lastOptions;
    mutable std::shared_ptr<const Automaton> m_farMoves;
    mutable std::once_flag m_triedFarMoves;
    mutable std::mutex m_mutex;
};

} // namespace wythoff
