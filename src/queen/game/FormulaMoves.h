#pragma once

#include "common/math/Progress.h"
#include "queen/game/BitLine.h"
#include "queen/game/Formula.h"
#include "queen/game/SquareSet.h"

#include <memory>
#include <mutex>

namespace wythoff {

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
    /// Of the board. No square beyond it has a move.
    int side() const { return m_usesSquare ? 512 : 4096; }
    int grundySide() const { return m_usesSquare ? 256 : 1024; }

    // For solvers, which must not pass over a fault.
    bool decide(Cell from, Step move) const;
    std::shared_ptr<const Bitmap> bitmap(int side, Progress& progress) const;

    // For the board, where a move with a fault is no move.
    bool allows(const Square& from, const Square& to) const;
    bool hasOption(const Square& from) const;
    SquareSet options(const Square& from) const;
    /// False where options() would first have to work out millions of moves. Solving does that.
    bool hasOptionsAtHand(const Square& from) const;
    void forEachOption(Cell from, const std::function<void(Cell)>& visit) const;

private:
    std::shared_ptr<const Bitmap> cachedBitmap(int side, Progress& progress) const;
    /// For each i that some move takes, until the visitor returns false. The line may go past y.
    void forEachLine(Cell from, const std::function<bool(int, const BitLine&)>& visit) const;

    Formula m_formula;
    Refuse m_refuse;
    bool m_usesSquare;
    mutable std::shared_ptr<const Bitmap> m_bitmap = std::make_shared<Bitmap>();
    /// The window asks several times for the same square.
    mutable std::optional<std::pair<Cell, SquareSet>> m_lastOptions;
    mutable std::mutex m_mutex;
};

} // namespace wythoff
