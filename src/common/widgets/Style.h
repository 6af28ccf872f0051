#pragma once

#include "common/paint/Look.h"

#include <QIcon>

namespace wythoff {

/// Fusion, which every platform has, with an ellipsis in any line of text that lacks room,
/// and tick boxes that grow with the type.
void installBaseStyle();

/// Gives every widget of the application the look's colours and text size.
void applyStyle(const Look& look);

/// One of resources/icons. It takes the palette's colours when it is drawn, so it follows the theme.
QIcon themedIcon(const char* name);
QIcon programIcon();

} // namespace wythoff
