#pragma once

#include "gallery/boards/Rows.h"
#include "gallery/solver/MooreSearch.h"

namespace wythoff::gallery {

/// Each heap mod 2, from the largest down.
std::string parityWord(Heaps heaps);
/// "all its digits are equal": when a word is lost, by that condition.
QString conditionText(MooreCondition condition);

} // namespace wythoff::gallery
