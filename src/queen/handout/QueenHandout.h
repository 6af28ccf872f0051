#pragma once

#include "classroom/handout/PageStep.h"

namespace wythoff {

HandoutWing queenHandout();

} // namespace wythoff
