#pragma once

#include "common/widgets/Preferences.h"
#include "gallery/model/Gallery.h"

#include <QWidget>

namespace wythoff::gallery {

/// A tile for each game, the queen first, in groups from the easiest on.
QWidget* makeTiles(Gallery& gallery, QAction* toQueen, const Preferences& preferences);

} // namespace wythoff::gallery
