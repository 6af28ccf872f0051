#pragma once

#include "gallery/games/Game.h"
#include "gallery/values/ValueTable.h"

namespace wythoff::gallery {

/// Finds who wins, without values. For one thread.
class WinnerSearch {
public:
    WinnerSearch() = default;
    WinnerSearch(const WinnerSearch&) = delete;
    WinnerSearch& operator=(const WinnerSearch&) = delete;
    virtual ~WinnerSearch() = default;

    /// One that serves any game, by trying its moves. It must not outlive the game.
    static std::unique_ptr<WinnerSearch> plain(const Game& game, Ending ending);

    /// Adds the outcome and the winning moves, or else the limit that it met. Where there is little hope, it
    /// makes only a short try.
    void analyse(const Game& game, const Board& board, Detail detail, bool isHopeful, Progress& progress,
                 Analysis& analysis);

protected:
    ValueTable& table() { return m_table; }
    Budget& budget() { return m_table.budget(); }

private:
    /// Moving first. Both throw PastLimit.
    virtual bool wins(const Board& board, Side mover) = 0;
    /// Without a search.
    virtual bool isKnownLoss(const Board& board, Side mover) = 0;

    /// The winning moves that the search has met, or else the first that it can find.
    void addFirstMoves(const Game& game, const Board& board, Side side, Analysis& analysis);

    ValueTable m_table;
};

} // namespace wythoff::gallery
