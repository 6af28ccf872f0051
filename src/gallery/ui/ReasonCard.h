#pragma once

#include "common/widgets/Preferences.h"
#include "gallery/games/Reason.h"

#include <QWidget>

namespace wythoff::gallery {

/// The reason's text, with its table and pictures.
QWidget* makeReasonCard(const Reason& reason, const Preferences& preferences);

} // namespace wythoff::gallery
