#pragma once

#include "gallery/solver/BitBoard.h"
#include "gallery/solver/RegionValues.h"

namespace wythoff::gallery {

// The games on bitboards, for RegionValues. Each has
// - forEachRegion, which may leave out regions in which nobody can move;
// - forEachOption, whose visitor may return false once it has seen the ideal option;
// - idealOption, an integer that no option of that side can better, where one is known;
// - representative.

struct DomineeringRules {
    /// The free squares.
    using Position = std::array<Bits, 1>;

    template <typename Visit>
    static void forEachRegion(const Position& position, Visit visit)
    {
        using namespace bits;
        Bits free = position[0];
        for (Bits tail = tailOf(free); tail != 0; tail = tailOf(free)) {
            free ^= tail;
            visit(Position{tail});
        }
        for (Bits rest = free & (east(free) | west(free) | south(free) | north(free)); rest != 0;) {
            const Bits region = flooded<withSides>(lowest(rest), rest);
            rest ^= region;
            visit(Position{region});
        }
    }

    template <typename Visit>
    static void forEachOption(const Position& position, Side side, Visit visit)
    {
        const Bits free = position[0];
        const unsigned step = side == Side::Left ? bits::side : 1;
        for (Bits firsts = free & (side == Side::Left ? bits::north(free) : bits::west(free)); firsts != 0;
             firsts &= firsts - 1)
            visit(Position{free ^ bits::lowest(firsts) ^ bits::lowest(firsts) << step});
    }

    static std::optional<int> idealOption(const Position& /*region*/, Side /*side*/) { return std::nullopt; }

    static Representative<Position> representative(const Position& region)
    {
        // Most regions are not square, and need only be laid on their long side.
        const Bits free = region[0];
        const auto height = [](Bits squares) {
            return (63 - std::countl_zero(squares)) / 8 - std::countr_zero(squares) / 8;
        };
        const Bits transposed = bits::transposed(free);
        if (const int surplus = height(free) - height(transposed); surplus != 0)
            return {bits::leastFlip(Position{surplus < 0 ? free : transposed}), surplus > 0};
        const Position straight = bits::leastFlip(region);
        const Position turned = bits::leastFlip(Position{transposed});
        return {{std::min(straight[0], turned[0])}, turned[0] < straight[0]};
    }

private:
    /// The last two squares of a corridor of three that leads nowhere. The third does not change their value,
    /// so they add to the rest as if they were apart (Conway, "On Numbers and Games", chapter 10).
    static Bits tailOf(Bits free)
    {
        using namespace bits;
        const auto tail = [free](auto inward, auto outward, Bits corridor) {
            const Bits end = lowest(corridor & ~inward(free) & outward(corridor & outward(corridor)));
            return end | inward(end);
        };
        const Bits upright = free & ~(east(free) | west(free));
        const Bits level = free & ~(south(free) | north(free));
        for (const Bits found : {tail(south, north, upright), tail(north, south, upright),
                                 tail(east, west, level), tail(west, east, level)}) {
            if (found != 0)
                return found;
        }
        return 0;
    }
};

/// A game of two layers, Left's and Right's, that is the same in every direction.
struct SymmetricRules {
    using Position = std::array<Bits, 2>;

    static Representative<Position> representative(const Position& region)
    {
        const auto least = [](const Position& layers) {
            return std::min(bits::leastFlip(layers), bits::leastFlip(Position{bits::transposed(layers[0]),
                                                                              bits::transposed(layers[1])}));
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
    static void forEachRegion(const Position& stones, Visit visit)
    {
        for (Bits inTouch = stones[0] & bits::withSides(stones[1]); inTouch != 0;) {
            const Bits region = bits::flooded<bits::withSides>(bits::lowest(inTouch), stones[0] | stones[1]);
            inTouch &= ~region;
            visit(Position{stones[0] & region, stones[1] & region});
        }
    }

    template <typename Visit>
    static void forEachOption(const Position& stones, Side side, Visit visit)
    {
        const Bits own = stones[indexOf(side)];
        const Bits others = stones[indexOf(opposite(side))];
        for (Bits movers = own & bits::withSides(others); movers != 0; movers &= movers - 1) {
            const Bits from = bits::lowest(movers);
            for (Bits targets = others & bits::withSides(from); targets != 0; targets &= targets - 1) {
                const Bits to = bits::lowest(targets);
                visit(side == Side::Left ? Position{own ^ from ^ to, others ^ to}
                                         : Position{others ^ to, own ^ from ^ to});
            }
        }
    }

    static std::optional<int> idealOption(const Position& /*region*/, Side /*side*/) { return std::nullopt; }
};

/// A side's layer has its amazons and the free squares.
struct AmazonsRules : SymmetricRules {
    template <typename Visit>
    static void forEachRegion(const Position& layers, Visit visit)
    {
        for (Bits mobile = (layers[0] ^ layers[1]) & bits::withCorners(layers[0] & layers[1]); mobile != 0;) {
            const Bits region = bits::flooded<bits::withCorners>(bits::lowest(mobile), layers[0] | layers[1]);
            mobile &= ~region;
            visit(Position{layers[0] & region, layers[1] & region});
        }
    }

    template <typename Visit>
    static void forEachOption(const Position& layers, Side side, Visit visit)
    {
        const Bits free = layers[0] & layers[1];
        for (Bits amazons = layers[indexOf(side)] & ~free; amazons != 0; amazons &= amazons - 1) {
            const Bits from = bits::lowest(amazons);
            for (Bits steps = reach(from, free); steps != 0; steps &= steps - 1) {
                const Bits moved = from | bits::lowest(steps);
                for (Bits shots = reach(bits::lowest(steps), free ^ moved); shots != 0; shots &= shots - 1) {
                    Position option{layers[0] & ~bits::lowest(shots), layers[1] & ~bits::lowest(shots)};
                    option[indexOf(opposite(side))] =
                        (layers[indexOf(opposite(side))] ^ moved) & ~bits::lowest(shots);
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

private:
    static Bits reach(Bits from, Bits free)
    {
        using namespace bits;
        Bits reached = 0;
        const auto slide = [&](auto step) {
            for (Bits square = step(from) & free; square != 0; square = step(square) & free)
                reached |= square;
        };
        slide(east);
        slide(west);
        slide(south);
        slide(north);
        slide([](Bits square) { return south(east(square)); });
        slide([](Bits square) { return south(west(square)); });
        slide([](Bits square) { return north(east(square)); });
        slide([](Bits square) { return north(west(square)); });
        return reached;
    }
};

/// One row of up to 32 squares. A side's layer has its animals and the free squares.
struct ToadsRules {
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
            const Bits region = live & ~(live + bits::lowest(live));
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
            const Bits next = ahead(bits::lowest(animals));
            if (const Bits to = (next | ahead(next & others)) & free; to != 0) {
                Position option = layers;
                option[indexOf(opposite(side))] ^= bits::lowest(animals) | to;
                visit(option);
            }
        }
    }

    static std::optional<int> idealOption(const Position& /*region*/, Side /*side*/) { return std::nullopt; }

    static Representative<Position> representative(const Position& region)
    {
        const int before = std::countr_zero(region[0] | region[1]);
        const int after = std::countl_zero(region[0] | region[1]);
        const auto reversed = [after](Bits row) { return bits::upsideDown(bits::mirrored(row)) >> after; };
        const Position straight{region[0] >> before, region[1] >> before};
        const Position negated{reversed(region[1]), reversed(region[0])};
        return {std::min(straight, negated), negated < straight};
    }
};

} // namespace wythoff::gallery
