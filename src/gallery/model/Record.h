#pragma once

#include "classroom/play/Match.h"
#include "gallery/boards/BoardScene.h"
#include "gallery/games/Game.h"

namespace wythoff::gallery {

/// A game as it is stored: its start and its moves.
struct SavedPlay {
    GamePtr game;
    Board start;
    Players players = {};
    std::vector<Move> moves = {};
    /// How many of the moves are played; the others can be redone.
    int cursor = 0;
    Side begins = Side::Left;
    Match match = {};

    bool operator==(const SavedPlay& other) const;
};

/// A game that can give every position that it has gone through.
class Record {
    Q_DECLARE_TR_FUNCTIONS(Record)

public:
    static constexpr int mostMoves = CoinRow::mostCoins;
    static constexpr int mostHeapDigits = 1000;

    /// Replays the moves. Throws InputError if one is illegal, or the start is too large for the window.
    explicit Record(const SavedPlay& saved);

    const SavedPlay& saved() const { return m_saved; }
    const Game& game() const { return *m_saved.game; }
    const Players& players() const { return m_saved.players; }
    int cursor() const { return m_saved.cursor; }
    int length() const { return static_cast<int>(m_saved.moves.size()); }

    /// Before the move with that index.
    Board board(int index) const;
    Side mover(int index) const { return index % 2 == 0 ? m_saved.begins : opposite(m_saved.begins); }
    const Board& board() const { return m_board; }
    Side mover() const { return mover(cursor()); }
    bool isComputers(int index) const { return players().isComputer.at(indexOf(mover(index))); }

    /// The position with the moves that led to it.
    BoardScene scene() const;

    bool isOver() const { return game().winner(board(), mover()).has_value(); }
    /// Whether one more move would be more than a file can hold.
    bool isFull() const { return cursor() == mostMoves && !isOver(); }
    /// No value while the game goes on, or after a draw.
    std::optional<Side> winner() const;
    /// By side.
    std::array<std::int64_t, 2> scores() const;

    /// Any picks may be tried.
    Attempt judge(const Move& picks) const;
    /// A legal move. It replaces the moves that could be redone.
    void play(const Move& move);
    void moveCursor(int index);

private:
    SavedPlay m_saved;
    /// Every so many positions are kept. Those between are played again.
    int m_stride;
    std::vector<Board> m_kept;
    Board m_board;
};

} // namespace wythoff::gallery
