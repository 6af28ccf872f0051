#pragma once

#include "common/files/JsonField.h"
#include "gallery/model/Record.h"

namespace wythoff::gallery {

constexpr auto gameFormat = "wythoff-gallery-game";
constexpr auto stateFormat = "wythoff-gallery-state";

QJsonObject toJson(const SavedPlay& play);
/// Throws InputError.
Record readRecord(const JsonField& json);

/// Adds the format and its version.
QByteArray fileOf(const char* format, QJsonObject json);
/// Checks the format and its version. Throws InputError.
JsonField parseFile(const char* format, const QByteArray& bytes);

} // namespace wythoff::gallery
