#pragma once

#include "common/paint/Figure.h"

namespace wythoff {

/// The first page, as well-formed XML that other programs show as Qt does.
QByteArray toSvg(const Figure& figure);

} // namespace wythoff
