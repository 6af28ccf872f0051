#pragma once

#include <array>

namespace wythoff::gallery {

enum class Side { Left, Right };

constexpr Side opposite(Side side)
{
    return side == Side::Left ? Side::Right : Side::Left;
}

constexpr int indexOf(Side side)
{
    return static_cast<int>(side);
}

/// Who wins: that side whoever starts, the player to move, or the other.
enum class Outcome { Left, Right, Next, Previous };

inline constexpr std::array allOutcomes{Outcome::Left, Outcome::Right, Outcome::Next, Outcome::Previous};

constexpr const char* letterOf(Outcome outcome)
{
    return std::array{"L", "R", "N", "P"}.at(static_cast<std::size_t>(outcome));
}

constexpr Outcome outcomeOf(bool leftWinsFirst, bool rightWinsFirst)
{
    if (leftWinsFirst == rightWinsFirst)
        return leftWinsFirst ? Outcome::Next : Outcome::Previous;
    return leftWinsFirst ? Outcome::Left : Outcome::Right;
}

} // namespace wythoff::gallery
