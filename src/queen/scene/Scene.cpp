#include "queen/scene/Scene.h"

namespace wythoff {

Region regionOfGame(const Position& position)
{
    BigInt side = 5;
    for (const Square& queen : position.queens)
        side = std::max(side, queen.larger());
    return cornerBox(side + side / 12 + 2);
}

} // namespace wythoff
