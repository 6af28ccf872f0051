#pragma once

namespace wythoff {

enum class Skill { Beginner, Casual, Strong, Perfect };

} // namespace wythoff
