#pragma once

namespace wythoff {

enum class Skill { Beginner, Casual, Strong, Perfect };

/// The share of its turns on which the computer moves at random.
constexpr double mistakeRate(Skill skill)
{
    return skill == Skill::Beginner ? 0.75 : skill == Skill::Casual ? 0.4 : skill == Skill::Strong ? 0.15 : 0;
}

} // namespace wythoff
