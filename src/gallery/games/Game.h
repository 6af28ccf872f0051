#pragma once

#include "common/math/Budget.h"
#include "gallery/games/Reason.h"

#include <functional>

namespace wythoff::gallery {

/// How much an analysis must find. Less may be much quicker.
enum class Detail {
    Outcome,
    /// For the window, which gives up after a few seconds.
    OneMove,
    /// The value alone; and the same only if it takes a moment.
    Value,
    QuickValue,
    Everything,
};

constexpr bool wantsMoves(Detail detail)
{
    return detail == Detail::OneMove || detail == Detail::Everything;
}

constexpr Budget::Limits limitsFor(Detail detail)
{
    return detail == Detail::QuickValue ? Budget::typing
           : detail == Detail::OneMove  ? Budget::brief
                                        : Budget::full;
}

/// What becomes of the player who cannot move: in misère play, that one wins.
enum class Ending { Normal, Misere };

class WinnerSearch;

/// What a partizan value tells, besides who wins.
struct Appraisal {
    Thermograph thermograph;
    std::int64_t birthday = 0;
    /// Left's, under random turns. Empty if the game is too long.
    QString chance = {};
};

/// A part of a board that no move joins to another.
struct PartValue {
    std::vector<int> spots;
    /// Empty if it is not known.
    QString value = {};
};

/// What is known of a position. Nothing in it is a guess.
struct Analysis {
    /// Of a game in which both have the same moves, from its winning moves.
    static Analysis ofImpartial(const std::vector<Move>& winningMoves);

    /// No value if that is not known, or the game is by score.
    std::optional<bool> wins(Side mover) const;
    bool isKnown() const { return outcome || margin; }

    std::optional<Outcome> outcome = {};
    /// "*2" or "{2|0}". Empty if the game has none, or it is not known.
    QString value = {};
    std::optional<Appraisal> appraisal = {};
    std::vector<PartValue> parts = {};
    /// In a game by score, the mover's total less the opponent's, from here on.
    std::optional<std::int64_t> margin = {};
    /// The winning moves of each side if it moves first; by score, the best.
    std::array<std::vector<Move>, 2> best = {};
    bool listsAllMoves = true;
    /// Why something is not known.
    QString limit = {};
};

/// Some picks, judged as a move.
struct Attempt {
    enum class State { Illegal, Unfinished, MayGrow, Whole };

    bool isLegal() const { return state >= State::MayGrow; }

    State state = State::Illegal;
    /// Why it is illegal, or what may come next.
    QString message = {};
};

/// A game of the gallery. Its functions may be called from any thread.
class Game {
public:
    enum class Kind { Impartial, Partizan, Scored };

    /// In the current language.
    struct Info {
        QString rulesAndGoal() const { return goal.isEmpty() ? rules : rules + u' ' + goal; }

        QString title;
        /// One sentence, for its tile.
        QString summary;
        QString rules;
        QString howToMove;
        /// How to write a position, with an example.
        QString notation;
        /// The first is the usual one.
        QStringList starts;
        Kind kind = Kind::Impartial;
        bool hasValues = false;
        /// Whether the player chooses how many counters to take.
        bool hasAmounts = false;
        /// Of a partizan game.
        std::array<QString, 2> sideNames = {};
        /// What follows the colon in its name, if anything does.
        QString parameter = {};
        /// Who wins, where misère play can turn that round. Otherwise the rules say it.
        QString goal = {};
    };

    /// Returns false to stop.
    using MoveVisitor = std::function<bool(const Move&)>;

    virtual ~Game() = default;

    /// As for --game, such as "moore:2".
    virtual QString name() const = 0;
    /// The same without its number, and as usually played.
    virtual QString family() const { return name().section(u':', 0, 0); }
    virtual Ending ending() const { return Ending::Normal; }
    virtual Info info() const = 0;
    /// Throws an InputError that names the cause and shows the notation.
    Board read(const QString& text) const;
    /// The same without refusing what is merely unlikely to be meant: a saved game must open.
    Board readSaved(const QString& text) const;

    /// Where there are very many, the modest ones come first.
    virtual void forEachMove(const Board& board, Side mover, const MoveVisitor& visit) const = 0;
    std::vector<Move> moves(const Board& board, Side mover, std::size_t most) const;
    /// The picks lie on the board, in the order that hasMovingPieces() describes, and the game is not over.
    virtual Attempt judge(const Board& board, Side mover, const Move& picks) const = 0;
    /// The picks after one more click. A second click on a spot takes the first back.
    virtual Move withPick(Move picks, const Pick& pick) const;
    virtual Board after(Board board, Side mover, const Move& move) const = 0;
    /// What the move adds to the mover's score.
    virtual std::int64_t gain(const Board& /*board*/, const Move& /*move*/) const { return 0; }
    /// No value while the game goes on. Usually a player who cannot move loses.
    virtual std::optional<Side> winner(const Board& board, Side mover) const;

    virtual Analysis analyse(const Board& board, Detail detail, Progress& progress) const = 0;
    /// For that board and what can follow it. Null if the game has nothing quicker than trying its moves.
    virtual std::unique_ptr<WinnerSearch> makeSearch(const Board& board, Ending ending) const;
    /// Always the same titles, in the same order.
    virtual std::vector<Reason> explain(const Board& board, Side mover, const Analysis& analysis,
                                        Progress& progress) const = 0;
    /// Among moves that are equally good. With a seed of 0 it is the one that the reasons name.
    virtual Move choose(const Board& board, const std::vector<Move>& moves, std::size_t seed) const;
    /// Where no winning move is known, and the game is not over.
    virtual Move guess(const Board& board, Side mover, std::size_t seed, Progress& progress) const;

private:
    friend class Misere;

    /// Throws InputError, also past the game's limits.
    virtual Board parse(const QString& text) const = 0;
    /// Throws InputError for a position that is probably a slip in typing.
    virtual void refuseSlips(const Board& /*board*/) const {}
};

using GamePtr = std::shared_ptr<const Game>;

/// "0", "*" or "*2"
QString nimberText(const BigInt& value);

} // namespace wythoff::gallery
