#pragma once

#include "gallery/solver/BitBoard.h"
#include "gallery/solver/RegionValues.h"
#include "gallery/solver/WideBits.h"

namespace wythoff::gallery {

// The games on bitboards, for RegionValues and BitSearch. Each is made from a Frame, and has
// - forEachRegion, which may leave out regions in which nobody can move;
// - forEachOption, whose visitor may return false once it has seen the ideal option;
// - idealOption, an integer that no option of that side can better, where one is known;
// - promise, a guess at how good the position is for that side, which is to move;
// - representative.

struct FramedRules {
    Frame frame;
};

template <typename Rules>
Rules rulesIn(Frame frame)
{
    Rules rules;
    rules.frame = frame;
    return rules;
}

/// Domineering as it is played, whoever wins by the last move.
struct DominoRules : FramedRules {
    /// The free squares.
    using Position = std::array<Bits, 1>;

    template <typename Visit>
    void forEachRegion(const Position& position, Visit visit) const
    {
        for (Bits rest = position[0] & frame.beside(position[0]); rest != 0;) {
            const Bits region =
                flooded(lowest(rest), rest, [this](Bits squares) { return frame.beside(squares); });
            rest ^= region;
            visit(Position{region});
        }
    }

    template <typename Visit>
    void forEachOption(const Position& position, Side side, Visit visit) const
    {
        const Bits free = position[0];
        forEachDomino(free, free & (side == Side::Left ? frame.north(free) : frame.west(free)), side, visit);
    }

    static std::optional<int> idealOption(const Position& /*region*/, Side /*side*/) { return std::nullopt; }

    int promise(const Position& position, Side side) const
    {
        return countOf(position[0] &
                       (side == Side::Left ? frame.north(position[0]) : frame.west(position[0])));
    }

    Representative<Position> representative(const Position& region) const
    {
        if (!frame.isSquare())
            return {frame.leastFlip(region), false};
        // Most regions are not square, and need only be laid on their long side.
        const Position transposed{Frame::transposed(region[0])};
        if (const int surplus = frame.tallness(region[0]); surplus != 0)
            return {frame.leastFlip(surplus < 0 ? region : transposed), surplus > 0};
        const Position straight = frame.leastFlip(region);
        const Position turned = frame.leastFlip(transposed);
        return {{std::min(straight[0], turned[0])}, turned[0] < straight[0]};
    }

    template <typename Visit>
    void forEachDomino(Bits free, Bits firsts, Side side, Visit visit) const
    {
        const unsigned step = side == Side::Left ? frame.width() : 1;
        for (; firsts != 0; firsts &= firsts - 1)
            visit(Position{free ^ lowest(firsts) ^ lowest(firsts) << step});
    }
};

/// Both sides have the moves of both.
struct CramRules : DominoRules {
    template <typename Visit>
    void forEachOption(const Position& position, Side /*side*/, Visit visit) const
    {
        DominoRules::forEachOption(position, Side::Left, visit);
        DominoRules::forEachOption(position, Side::Right, visit);
    }

    int promise(const Position& position, Side /*side*/) const
    {
        return DominoRules::promise(position, Side::Left) + DominoRules::promise(position, Side::Right);
    }
};

/// Of the first squares of one side's dominoes, those that another of them does not outdo. At the end of a
/// line, a domino that leaves a square which only its owner can use is as good as the one beside it.
/// `sheltered` holds such squares, and the two functions step along the line.
template <typename Squares>
Squares withoutOutdone(Squares firsts, Squares sheltered, auto forward, auto back)
{
    const Squares triples = firsts & back(firsts);
    const Squares beforeEnd = triples & sheltered & ~back(back(firsts));
    const Squares atStart = triples & back(back(sheltered)) & ~forward(firsts) & ~beforeEnd;
    return firsts & ~(beforeEnd | forward(atStart));
}

/// With the short cuts that hold where the last move wins.
struct DomineeringRules : DominoRules {
    template <typename Visit>
    void forEachRegion(const Position& position, Visit visit) const
    {
        Bits free = position[0];
        for (Bits tail = tailOf(free); tail != 0; tail = tailOf(free)) {
            free ^= tail;
            visit(Position{tail});
        }
        DominoRules::forEachRegion({withoutTwins(free)}, visit);
    }

    template <typename Visit>
    void forEachOption(const Position& position, Side side, Visit visit) const
    {
        const Bits free = position[0];
        const bool isLeft = side == Side::Left;
        const unsigned step = isLeft ? frame.width() : 1;
        const Bits firsts = withoutOutdone(
            free & (isLeft ? frame.north(free) : frame.west(free)), isLeft ? upright(free) : level(free),
            [step](Bits squares) { return squares << step; },
            [step](Bits squares) { return squares >> step; });
        forEachDomino(free, firsts, side, visit);
    }

    /// By the dominoes that fit, those that the other side cannot spoil, and the moves.
    int promise(const Position& position, Side side) const
    {
        const Bits free = position[0];
        const auto inColumns = [this](Bits squares) {
            const Bits firsts = squares & frame.north(squares);
            const Bits starts = firsts & ~frame.south(firsts);
            return countOf(starts | (firsts & frame.south(frame.south(starts))));
        };
        const auto inRows = [this](Bits squares) {
            const Bits firsts = squares & frame.west(squares);
            const Bits starts = firsts & ~frame.east(firsts);
            return countOf(starts | (firsts & frame.east(frame.east(starts))));
        };
        const int forLeft =
            2 * (inColumns(free) - inRows(free) + inColumns(upright(free)) - inRows(level(free))) +
            DominoRules::promise(position, Side::Left) - DominoRules::promise(position, Side::Right);
        return side == Side::Left ? forLeft : -forLeft;
    }

private: /// The squares that only Left can use, and those that only Right can.
    Bits upright(Bits free) const { return free & ~(frame.east(free) | frame.west(free)); }
    Bits level(Bits free) const { return free & ~(frame.south(free) | frame.north(free)); }

    /// Of two dead ends on opposite sides of a square, only one can ever be used.
    Bits withoutTwins(Bits free) const
    {
        const Bits tops = upright(free) & ~frame.south(free);
        const Bits lefts = level(free) & ~frame.east(free);
        return free & ~(upright(free) & ~frame.north(free) & frame.south(free & frame.south(tops))) &
               ~(level(free) & ~frame.west(free) & frame.east(free & frame.east(lefts)));
    }

    /// The last two squares of a corridor of three that leads nowhere. The third does not change their value,
    /// so they add to the rest as if they were apart (Conway, "On Numbers and Games", chapter 10).
    Bits tailOf(Bits free) const
    {
        const Bits columns =
            upright(free) & frame.north(upright(free)) & frame.north(frame.north(upright(free)));
        const Bits rows = level(free) & frame.west(level(free)) & frame.west(frame.west(level(free)));
        if ((columns | rows) == 0)
            return 0;
        if (const Bits first = lowest((columns & ~frame.south(free)) |
                                      (frame.south(columns) & ~frame.north(frame.north(free)))))
            return first | frame.south(first);
        const Bits first =
            lowest((rows & ~frame.east(free)) | (frame.east(rows) & ~frame.west(frame.west(free))));
        return first | frame.east(first);
    }
};

/// A game of two layers, Left's and Right's, that is the same in every direction.
struct SymmetricRules : FramedRules {
    using Position = std::array<Bits, 2>;

    Representative<Position> representative(const Position& region) const
    {
        const int tallness = frame.isSquare() ? frame.tallness(region[0] | region[1]) : -1;
        const auto least = [&](const Position& layers) {
            if (tallness < 0)
                return frame.leastFlip(layers);
            const Position turned =
                frame.leastFlip(Position{Frame::transposed(layers[0]), Frame::transposed(layers[1])});
            return tallness > 0 ? turned : std::min(turned, frame.leastFlip(layers));
        };
        const Position swapped{region[1], region[0]};
        const int surplus = std::popcount(region[0]) - std::popcount(region[1]);
        if (surplus != 0)
            return {least(surplus > 0 ? region : swapped), surplus < 0};
        const Position straight = least(region);
        const Position negated = least(swapped);
        return {std::min(straight, negated), negated < straight};
    }
};

/// The layers are the two sides' stones.
struct ClobberRules : SymmetricRules {
    template <typename Visit>
    void forEachRegion(const Position& stones, Visit visit) const
    {
        for (Bits inTouch = stones[0] & frame.beside(stones[1]); inTouch != 0;) {
            const Bits region = flooded(lowest(inTouch), stones[0] | stones[1],
                                        [this](Bits squares) { return frame.beside(squares); });
            inTouch &= ~region;
            visit(Position{stones[0] & region, stones[1] & region});
        }
    }

    template <typename Visit>
    void forEachOption(const Position& stones, Side side, Visit visit) const
    {
        const Bits own = stones[indexOf(side)];
        const Bits others = stones[indexOf(opposite(side))];
        for (Bits movers = own & frame.beside(others); movers != 0; movers &= movers - 1) {
            const Bits from = lowest(movers);
            for (Bits targets = others & frame.beside(from); targets != 0; targets &= targets - 1) {
                const Bits to = lowest(targets);
                visit(side == Side::Left ? Position{own ^ from ^ to, others ^ to}
                                         : Position{others ^ to, own ^ from ^ to});
            }
        }
    }

    static std::optional<int> idealOption(const Position& /*region*/, Side /*side*/) { return std::nullopt; }

    /// A stone with a friend beside it can take back.
    int promise(const Position& stones, Side side) const
    {
        const Bits own = stones[indexOf(side)];
        const Bits others = stones[indexOf(opposite(side))];
        return 2 * (countOf(own & frame.east(others)) + countOf(own & frame.west(others)) +
                    countOf(own & frame.south(others)) + countOf(own & frame.north(others))) +
               countOf(own & frame.beside(own)) - countOf(others & frame.beside(others));
    }
};

/// A side's layer has its amazons and the free squares.
struct AmazonsRules : SymmetricRules {
    template <typename Visit>
    void forEachRegion(const Position& layers, Visit visit) const
    {
        for (Bits mobile = (layers[0] ^ layers[1]) & frame.withCorners(layers[0] & layers[1]); mobile != 0;) {
            const Bits region = flooded(lowest(mobile), layers[0] | layers[1],
                                        [this](Bits squares) { return frame.withCorners(squares); });
            mobile &= ~region;
            visit(Position{layers[0] & region, layers[1] & region});
        }
    }

    template <typename Visit>
    void forEachOption(const Position& layers, Side side, Visit visit) const
    {
        const Bits free = layers[0] & layers[1];
        for (Bits amazons = layers[indexOf(side)] & ~free; amazons != 0; amazons &= amazons - 1) {
            const Bits from = lowest(amazons);
            for (Bits steps = reach(from, free); steps != 0; steps &= steps - 1) {
                const Bits moved = from | lowest(steps);
                for (Bits shots = reach(lowest(steps), free ^ moved); shots != 0; shots &= shots - 1) {
                    Position option{layers[0] & ~lowest(shots), layers[1] & ~lowest(shots)};
                    option[indexOf(opposite(side))] =
                        (layers[indexOf(opposite(side))] ^ moved) & ~lowest(shots);
                    if (!visit(option))
                        return;
                }
            }
        }
    }

    /// Alone in a region, one can do no better than to use every free square.
    static std::optional<int> idealOption(const Position& region, Side side)
    {
        const Bits free = region[0] & region[1];
        if (region[indexOf(opposite(side))] != free)
            return std::nullopt;
        return (std::popcount(free) - 1) * (side == Side::Left ? 1 : -1);
    }

    int promise(const Position& layers, Side side) const
    {
        const Bits free = layers[0] & layers[1];
        return 2 * countOf(reach(layers[indexOf(side)] & ~free, free)) -
               countOf(reach(layers[indexOf(opposite(side))] & ~free, free));
    }

private:
    Bits reach(Bits from, Bits free) const
    {
        Bits reached = 0;
        const auto slide = [&](auto step) {
            for (Bits square = step(from) & free; square != 0; square = step(square) & free)
                reached |= square;
        };
        slide([this](Bits square) { return frame.east(square); });
        slide([this](Bits square) { return frame.west(square); });
        slide([this](Bits square) { return frame.south(square); });
        slide([this](Bits square) { return frame.north(square); });
        slide([this](Bits square) { return frame.south(frame.east(square)); });
        slide([this](Bits square) { return frame.south(frame.west(square)); });
        slide([this](Bits square) { return frame.north(frame.east(square)); });
        slide([this](Bits square) { return frame.north(frame.west(square)); });
        return reached;
    }
};

/// One row of up to 64 squares. A side's layer has its animals and the free squares.
struct ToadsRules : FramedRules {
    using Position = std::array<Bits, 2>;

    /// Two toads that face two frogs never move again, nor does an animal that has reached its end.
    template <typename Visit>
    static void forEachRegion(const Position& layers, Visit visit)
    {
        const Bits toads = layers[0] & ~layers[1];
        const Bits frogs = layers[1] & ~layers[0];
        Bits live = (layers[0] | layers[1]) & ~((toads & toads >> 1U & frogs >> 2U & frogs >> 3U) * 0b1111U);
        while (const Bits arrived = (toads & live & ~(live >> 1U)) | (frogs & live & ~(live << 1U)))
            live ^= arrived;
        while (live != 0) {
            const Bits region = live & ~(live + lowest(live));
            live ^= region;
            visit(Position{layers[0] & region, layers[1] & region});
        }
    }

    template <typename Visit>
    static void forEachOption(const Position& layers, Side side, Visit visit)
    {
        const Bits free = layers[0] & layers[1];
        const Bits others = layers[indexOf(opposite(side))] & ~free;
        const auto ahead = [side](Bits square) { return side == Side::Left ? square << 1U : square >> 1U; };
        for (Bits animals = layers[indexOf(side)] & ~free; animals != 0; animals &= animals - 1) {
            const Bits next = ahead(lowest(animals));
            if (const Bits to = (next | ahead(next & others)) & free; to != 0) {
                Position option = layers;
                option[indexOf(opposite(side))] ^= lowest(animals) | to;
                visit(option);
            }
        }
    }

    static std::optional<int> idealOption(const Position& /*region*/, Side /*side*/) { return std::nullopt; }

    static int promise(const Position& layers, Side side)
    {
        int moves = 0;
        forEachOption(layers, side, [&moves](const Position& /*option*/) { ++moves; });
        return moves;
    }

    static Representative<Position> representative(const Position& region)
    {
        const int before = std::countr_zero(region[0] | region[1]);
        const int after = std::countl_zero(region[0] | region[1]);
        const auto reversed = [after](Bits row) {
            return Frame().upsideDown(Frame().mirrored(row)) >> after;
        };
        const Position straight{region[0] >> before, region[1] >> before};
        const Position negated{reversed(region[1]), reversed(region[0])};
        return {std::min(straight, negated), negated < straight};
    }
};

} // namespace wythoff::gallery
