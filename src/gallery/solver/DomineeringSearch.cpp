#include "gallery/solver/DomineeringSearch.h"

#include <vector>

namespace wythoff::gallery {
namespace {

/// The upper squares of as many upright dominoes as fit.
Bits uprightPlaces(Bits squares)
{
    using namespace bits;
    Bits places = 0;
    while (const Bits tops = squares & north(squares) & ~south(squares)) {
        places |= tops;
        squares &= ~(tops | south(tops));
    }
    return places;
}

/// How many moves the upright player is sure of, and how many the other can hope for. The kinds of place
/// are those of Bullock's thesis "Domineering: solving large combinatorial search spaces" (2002).
///
/// The places do not overlap. A safe one, which no level domino can touch, is a move. The others have weights
/// in sixths of a move, chosen so that a move of each player together use up no more than the upright
/// player gains: 6 for a block of 2 × 2 against a wall, which gives two moves; 2 for a place next to another,
/// since one domino may spoil both; and 3 for the rest.
class Prospects {
public:
    explicit Prospects(Bits free)
    {
        using namespace bits;
        const Bits exposed = free & (east(free) | west(free));
        const Bits safe = uprightPlaces(free & ~exposed);
        Bits rest = free & ~(safe | south(safe));
        const auto takeBlocks = [&](auto inward, auto outward) {
            const Bits tops = uprightPlaces(rest & ~inward(free) & outward(rest));
            const Bits walled = tops | south(tops);
            rest &= ~(walled | inward(walled));
            m_blocks += std::popcount(tops);
            return inward(walled);
        };
        const Bits facingEast = takeBlocks(east, west);
        m_blocksTouch = (east(facingEast) & takeBlocks(west, east)) != 0;
        const Bits places = uprightPlaces(rest);
        const Bits covered = places | south(places);
        const Bits paired = covered & (east(covered) | west(covered));
        m_safe = std::popcount(safe);
        m_hasPairs = paired != 0;
        m_sixths = 3 * std::popcount(places) - std::popcount(places & (paired | north(paired)));
        m_exposed = std::popcount(exposed);
        m_halfSheltered = std::popcount(covered & ~exposed);
    }

    /// `mostLevel` is the number of level dominoes that fit.
    bool winsFirst(int mostLevel) const { return lead(contested(m_blocks, m_sixths), mostLevel) > 0; }

    bool winsSecond(int mostLevel) const
    {
        const int moves = contested(m_blocks, m_sixths - (m_hasPairs ? 4 : 3));
        return lead(m_blocks > 0 ? std::min(moves, contested(m_blocks - 1, m_sixths)) : moves, mostLevel) >=
               0;
    }

    /// For ordering moves. These weights gave the smallest searches on boards from 6 × 6 to 8 × 8.
    int strength() const { return 12 * m_safe + 2 * m_blocks - 3 * m_exposed; }

private:
    /// Moving first, and besides the safe ones. The last of an odd number of blocks is a small bonus.
    int contested(int blocks, int sixths) const
    {
        return blocks + (std::max(0, sixths) + (blocks % 2 == 1 && !m_blocksTouch ? 2 : 0) + 5) / 6;
    }

    /// The contested moves also take squares from the other player.
    int lead(int moves, int mostLevel) const
    {
        const int taken = 2 * moves - std::min(moves, m_halfSheltered);
        return m_safe + moves - std::min(mostLevel, (m_exposed - taken) / 2);
    }

    int m_safe = 0;
    int m_blocks = 0;
    int m_sixths = 0;
    int m_exposed = 0;
    int m_halfSheltered = 0;
    bool m_blocksTouch = false;
    bool m_hasPairs = false;
};

/// Without the squares that stand alone, and flipped to the least of its kind.
Bits simplified(Bits free)
{
    using namespace bits;
    free &= east(free) | west(free) | south(free) | north(free);
    return free == 0 ? 0 : leastFlip(std::array{free})[0];
}

int mostUpright(Bits free)
{
    return std::popcount(uprightPlaces(free));
}

} // namespace

bool DomineeringSearch::isKnownLoss(Bits free, Side mover) const
{
    const Bits upright = mover == Side::Left ? free : bits::transposed(free);
    const auto known = m_known.find(std::array{simplified(upright)});
    return known != m_known.end() ? !known->second
                                  : Prospects(bits::transposed(upright)).winsSecond(mostUpright(upright));
}

bool DomineeringSearch::wins(Bits free, Side mover)
{
    return uprightWins(simplified(mover == Side::Left ? free : bits::transposed(free)));
}

bool DomineeringSearch::uprightWins(Bits free)
{
    using namespace bits;
    if (const auto known = m_known.find(std::array{free}); known != m_known.end())
        return known->second;
    std::vector<std::pair<int, Bits>> options;
    options.reserve(24);
    for (Bits tops = free & north(free); tops != 0; tops &= tops - 1) {
        m_budget.spend();
        const Bits after = free ^ lowest(tops) ^ south(lowest(tops));
        const Bits turned = transposed(after);
        const int mostOwn = mostUpright(after);
        const int mostOther = mostUpright(turned);
        const Prospects own(after);
        if (own.winsSecond(mostOther))
            return true;
        if (const Prospects other(turned); !other.winsFirst(mostOwn))
            options.emplace_back(other.strength() - own.strength() + 12 * (mostOther - mostOwn),
                                 simplified(turned));
    }

    std::sort(options.begin(), options.end());
    const auto isRefuted = [this](const auto& option) {
        const auto known = m_known.find(std::array{option.second});
        return known != m_known.end() && !known->second;
    };
    const bool wins = std::any_of(options.begin(), options.end(), isRefuted) ||
                      std::any_of(options.begin(), options.end(),
                                  [this](const auto& option) { return !uprightWins(option.second); });
    m_budget.hold(decltype(m_known)::bytesPerEntry);
    m_known.emplace(std::array{free}, wins);
    return wins;
}

} // namespace wythoff::gallery
