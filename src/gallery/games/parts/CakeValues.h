#pragma once

#include "gallery/games/ValuedGame.h"

#include <map>

namespace wythoff::gallery {

/// The values of Maundy Cake, which are all integers.
class CakeValues : public Evaluator {
public:
    Value valueOf(const Board& board) override;

    std::int64_t of(const Cake& cake);
    std::int64_t after(const Cake& cake, Side side, int pieces)
    {
        return pieces * of(cake.piece(side, pieces));
    }
    /// No value if that side cannot cut.
    std::optional<std::int64_t> afterBestCut(const Cake& cake, Side side);

private:
    std::map<std::pair<int, int>, std::int64_t> m_known;
};

} // namespace wythoff::gallery
