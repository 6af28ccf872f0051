#include "queen/scene/SavedGame.h"

#include "common/text/InputError.h"

namespace wythoff {

void requirePlayable(const Variant& variant, const std::vector<Square>& queens)
{
    if (queens.empty() || queens.size() > mostQueens)
        throw InputError(Variant::tr("A game needs from 1 to %1 queens.").arg(mostQueens));
    if (queens.size() > 1)
        variant.requireGrundyValues();
    for (const Square& queen : queens)
        variant.requireOnBoard(queen);
}

} // namespace wythoff
