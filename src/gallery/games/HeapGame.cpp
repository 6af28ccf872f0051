#include "gallery/games/HeapGame.h"

#include "common/text/NumberText.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

bool extendTaking(const Heaps& heaps, const BigInt& amount, int width, Move& move,
                  const Game::MoveVisitor& visit)
{
    for (int heap = move.empty() ? 0 : move.back().spot + 1; heap < heaps.count() && std::ssize(move) < width;
         ++heap) {
        if (heaps.sizes[heap] < amount)
            continue;
        move.push_back({heap, amount});
        if (!visit(move) || !extendTaking(heaps, amount, width, move, visit))
            return false;
        move.pop_back();
    }
    return true;
}

} // namespace

Board HeapGame::after(Board board, Side /*mover*/, const Move& move) const
{
    for (const Pick& pick : move)
        std::get<Heaps>(board).sizes[pick.spot] -= pick.amount;
    return board;
}

QString HeapGame::shortage(const Heaps& heaps, const Move& picks)
{
    for (const Pick& pick : picks) {
        if (pick.amount < 1)
            return tr("Take at least one counter.");
        if (pick.amount > heaps.sizes[pick.spot])
            return tr("Pile %1 holds only %2.").arg(pick.spot + 1).arg(shortText(heaps.sizes[pick.spot]));
    }
    return {};
}

bool HeapGame::forEachTaking(const Heaps& heaps, const BigInt& amount, int width, const MoveVisitor& visit)
{
    Move move;
    return extendTaking(heaps, amount, width, move, visit);
}

int HeapGame::countHolding(const Heaps& heaps, const BigInt& amount)
{
    return static_cast<int>(std::count_if(heaps.sizes.begin(), heaps.sizes.end(),
                                          [&](const BigInt& size) { return size >= amount; }));
}

} // namespace wythoff::gallery
