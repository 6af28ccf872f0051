#include "gallery/games/Game.h"

#include "common/text/InputError.h"
#include "common/text/NumberText.h"
#include "gallery/games/parts/WinnerSearch.h"

namespace wythoff::gallery {

Analysis Analysis::ofImpartial(const std::vector<Move>& winningMoves)
{
    return {.outcome = winningMoves.empty() ? Outcome::Previous : Outcome::Next,
            .best = {winningMoves, winningMoves}};
}

std::optional<bool> Analysis::wins(Side mover) const
{
    if (!outcome)
        return std::nullopt;
    return outcome == Outcome::Next || outcome == (mover == Side::Left ? Outcome::Left : Outcome::Right);
}

Board Game::read(const QString& text) const
{
    Board board = readSaved(text);
    refuseSlips(board);
    return board;
}

Board Game::readSaved(const QString& text) const
{
    try {
        return parse(text);
    } catch (const InputError& error) {
        throw InputError(error.message() + u' ' + info().notation);
    }
}

std::vector<Move> Game::moves(const Board& board, Side mover, std::size_t most) const
{
    std::vector<Move> found;
    forEachMove(board, mover, [&](const Move& move) {
        found.push_back(move);
        return found.size() < most;
    });
    return found;
}

Move Game::withPick(Move picks, const Pick& pick) const
{
    const bool takesBack = std::find(picks.begin(), picks.end(), pick) != picks.end();
    std::erase_if(picks, [&](const Pick& each) { return each.spot == pick.spot; });
    if (!takesBack)
        picks.insert(
            std::find_if(picks.begin(), picks.end(), [&](const Pick& each) { return each.spot > pick.spot; }),
            pick);
    return picks;
}

std::optional<Side> Game::winner(const Board& board, Side mover) const
{
    return moves(board, mover, 1).empty() ? std::optional(opposite(mover)) : std::nullopt;
}

std::unique_ptr<WinnerSearch> Game::makeSearch(const Board& /*board*/, Ending /*ending*/) const
{
    return nullptr;
}

Move Game::choose(const Board& /*board*/, const std::vector<Move>& moves, std::size_t seed) const
{
    return moves.at(seed % moves.size());
}

Move Game::guess(const Board& board, Side mover, std::size_t seed, Progress& /*progress*/) const
{
    return choose(board, moves(board, mover, Network::mostLinks), seed);
}

QString nimberText(const BigInt& value)
{
    return value == 0 ? QStringLiteral("0") : value == 1 ? QStringLiteral("*") : u'*' + fullText(value);
}

} // namespace wythoff::gallery
