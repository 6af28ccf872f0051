#include "gallery/values/TypedGame.h"

#include <algorithm>

namespace wythoff::gallery {

TypedGame TypedGame::withMoves(ValueTable& table, Moves moves)
{
    Options options;
    int depth = 0;
    for (const int side : {0, 1}) {
        for (TypedGame& move : moves.at(side)) {
            options.at(side).push_back(move.value);
            depth = std::max(depth, move.depth);
            move.terms.clear(); // A move goes to one game: the value of the sum.
        }
    }
    const Value value = table.make(options);
    const auto isCanonicalFor = [&](Side side) {
        std::vector<Value> canonical = table.options(value, side);
        std::vector<Value>& typed = options.at(indexOf(side));
        std::sort(canonical.begin(), canonical.end());
        std::sort(typed.begin(), typed.end());
        return typed == canonical;
    };
    if (depth == 0 && isCanonicalFor(Side::Left) && isCanonicalFor(Side::Right))
        return {value};
    if (depth == ValueTable::greatestDepth)
        throw PastLimit(PastLimit::Cause::Depth);
    return {value, std::move(moves), {}, depth + 1};
}

TypedGame TypedGame::sumOf(ValueTable& table, std::vector<TypedGame> terms)
{
    if (terms.size() == 1)
        return std::move(terms.front());
    Value sum = Value::Zero;
    for (const TypedGame& term : terms)
        sum = table.add(sum, term.value);
    return {sum, {}, std::move(terms)};
}

TypedGame TypedGame::negative(ValueTable& table) const
{
    table.budget().hold(2 * sizeof(TypedGame)); // Each ± doubles the tree.
    const auto negatives = [&table](const std::vector<TypedGame>& games) {
        std::vector<TypedGame> found;
        found.reserve(games.size());
        for (const TypedGame& game : games)
            found.push_back(game.negative(table));
        return found;
    };
    return {table.negative(value), {negatives(moves[1]), negatives(moves[0])}, negatives(terms), depth};
}

} // namespace wythoff::gallery
