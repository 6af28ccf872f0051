#pragma once

#include "gallery/solver/PlaceRace.h"
#include "gallery/solver/WideBits.h"

namespace wythoff::gallery {

/// A Domineering board as one player sees it: turned so that this player's dominoes lie along the rows.
template <typename Squares>
struct DominoView {
    /// The first squares of all the dominoes on these squares.
    Squares firsts(const Squares& squares) const { return squares & squares >> 1U & beforeLastColumn; }

    /// Those of as many as fit together. Adding 1 at the start of a run of bits clears the run.
    Squares places(const Squares& squares) const
    {
        constexpr Squares even = Squares(0x5555555555555555U) << 32U | Squares(0x5555555555555555U);
        constexpr Squares evenBits = even << 32U | even;
        const Squares all = firsts(squares);
        const Squares inEvenRuns = all & ~(all + (all & ~(all << 1U) & evenBits));
        return all & ~(inEvenRuns ^ evenBits);
    }

    /// The squares above and below these.
    Squares across(const Squares& squares) const { return squares << width | squares >> width; }

    unsigned width = 1;
    Squares beforeLastColumn = 0;
};

/// How many moves one player is sure of, and how many the other can hope for. The kinds of place are those of
/// Bullock's thesis "Domineering: solving large combinatorial search spaces" (2002).
class Prospects {
public:
    Prospects() = default;
    template <typename Squares>
    Prospects(const Squares& free, const DominoView<Squares>& view)
    {
        const auto whole = [](const Squares& firsts) { return firsts | firsts << 1U; };
        const auto meeting = [](const Squares& firsts, const Squares& squares) {
            return firsts & (squares | squares >> 1U);
        };
        const unsigned down = view.width;
        const Squares exposed = free & view.across(free);
        const Squares safe = view.places(free & ~exposed);
        Squares rest = free & ~whole(safe);

        const Squares underWall = whole(view.places(rest & ~(free << down) & rest >> down));
        rest = rest & ~(underWall | underWall << down);
        const Squares overWall = whole(view.places(rest & ~(free >> down) & rest << down));
        rest = rest & ~(overWall | overWall >> down);

        const Squares places = view.places(rest);
        const Squares paired = meeting(places, view.across(whole(places)));
        const Squares half = meeting(places, ~exposed);
        const Squares spare = rest & ~whole(places) & exposed;
        const Squares apart = spare & ~view.across(exposed & ~spare);
        const Squares after = (safe << 1U & view.beforeLastColumn) << 1U & apart;
        const Squares options = after | ((safe & ~(after >> 2U)) >> 1U & view.beforeLastColumn & apart);

        m_safe = countOf(safe);
        m_exposed = countOf(exposed);
        m_most = countOf(view.places(free));
        m_blocks = countOf(underWall | overWall) / 2;
        m_options = countOf(options & ~(options << down));
        m_gains = PlaceRace({m_blocks, countOf(paired & ~half), countOf(paired & half),
                             countOf(places & ~(paired | half)), countOf(half & ~paired), m_options},
                            (underWall << down << down & overWall >> down) != Squares(0))
                      .gains();
    }

    /// In half moves: the player wins if it is above 0. The other's dominoes need two exposed squares each.
    int leadBySquares(bool movesFirst) const
    {
        return 2 * m_safe - m_exposed + (movesFirst ? m_gains.points[0] : m_gains.points[1] + 2);
    }

    /// The same, where they are also no more than fit now.
    int lead(bool movesFirst, const Prospects& other) const
    {
        return std::max(leadBySquares(movesFirst),
                        2 * (m_safe + (movesFirst ? m_gains.moves[0] : m_gains.moves[1] + 1) - other.m_most) -
                            1);
    }

    /// For ordering moves. These weights gave the smallest searches on boards from 5 × 9 to 8 × 8.
    int strength() const { return 13 * m_safe + 6 * m_blocks - 3 * m_exposed + 12 * m_most + 2 * m_options; }

private:
    /// Places that the other player cannot touch.
    int m_safe;
    /// Squares that the other player can use.
    int m_exposed;
    /// The dominoes that fit.
    int m_most;
    int m_blocks;
    int m_options;
    PlaceRace::Gains m_gains;
};

} // namespace wythoff::gallery
