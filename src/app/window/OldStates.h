#pragma once

#include "common/files/JsonField.h"

namespace wythoff {

// Releases 1.0 and 1.1 kept a state for each page. These turn them into today's one, as docs/formats.md has
// it.

constexpr auto galleryStateName = "gallery-state";

/// Any state file, in the present version. Throws InputError for another format, or a newer version.
QJsonObject presentState(const JsonField& json);
/// Joins two that presentState() made of the queen's old state and the gallery's.
QJsonObject joinedStates(QJsonObject queens, QJsonObject gallerys);

} // namespace wythoff
