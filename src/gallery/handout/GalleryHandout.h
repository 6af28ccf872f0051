#pragma once

#include "classroom/handout/PageStep.h"

namespace wythoff::gallery {

HandoutWing galleryHandout();

} // namespace wythoff::gallery
