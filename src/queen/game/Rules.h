#pragma once

#include "queen/game/Movement.h"
#include "queen/game/Position.h"

namespace wythoff {

constexpr int mostQueens = 4;

/// Before each move the opponent may put up to `pawns` pawns on options that `blockable` reaches.
struct Blocking {
    int pawns = 0;
    Movement blockable;
};

/// After t was taken from the smaller pile, taking t … t + width − 1 from the larger one imitates.
struct Imitation {
    int width = 1;
    int allowedRun = 0;
};

/// Why a move is illegal.
enum class Objection {
    GameOver,
    NoSuchQueen,
    TakesNothing,
    OffBoard,
    Backwards,
    OutOfLine,
    OnPawn,
    Imitates,
    PawnsDue,
    PawnsNotDue,
    TooManyPawns,
    NotBlockable,
    PawnTwice,
};

/// Where queens go, and how turns work.
struct Rules {
    Movement movement;
    /// The player who cannot move wins.
    bool misere = false;
    std::optional<Blocking> blocking = {};
    std::optional<Imitation> imitation = {};

    bool hasPlainTurns() const { return !blocking && !imitation; }
    /// Whether the Sprague–Grundy theorem applies, so that several queens add by XOR.
    bool hasGrundyValues() const { return hasPlainTurns() && !misere; }
    /// The largest number that the rule speaks of. Its cold squares settle only well beyond that.
    double scale() const;

    Position start(const std::vector<Square>& queens, int mover = 0) const;
    /// Where that queen may go, pawns and the imitation limit considered.
    SquareSet options(const Position& position, int queen = 0) const;
    /// The moves that would imitate, allowed or not.
    std::optional<Ray> imitatingMoves(const Position& position) const;
    bool mayImitate(const Position& position) const;

    std::optional<Objection> objection(const Position& position, const Move& move) const;
    /// The move must be legal.
    Position after(const Position& position, const Move& move) const;

    bool isOver(const Position& position) const;
    /// Of a position that is over.
    int winner(const Position& position) const;
};

} // namespace wythoff
