#pragma once

#include "common/widgets/Preferences.h"
#include "gallery/model/Gallery.h"

#include <QWidget>

namespace wythoff::gallery {

/// A tile for each game, with a picture and one sentence. The first leads back to the queen.
QWidget* makeTiles(Gallery& gallery, QAction* toQueen, const Preferences& preferences);

} // namespace wythoff::gallery
