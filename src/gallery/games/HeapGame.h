#pragma once

#include "gallery/games/Game.h"

namespace wythoff::gallery {

/// What the games on heaps share.
class HeapGame : public Game {
    Q_DECLARE_TR_FUNCTIONS(HeapGame)

public:
    Board after(Board board, Side mover, const Move& move) const override;

protected:
    /// Why the heaps do not hold what is picked; empty if they do.
    static QString shortage(const Heaps& heaps, const Move& picks);
    /// Takes that amount from each set of at most `width` heaps that hold it. False once the visitor stops.
    static bool forEachTaking(const Heaps& heaps, const BigInt& amount, int width, const MoveVisitor& visit);
    /// How many heaps hold that amount.
    static int countHolding(const Heaps& heaps, const BigInt& amount);
};

} // namespace wythoff::gallery
