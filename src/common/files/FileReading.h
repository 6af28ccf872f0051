#pragma once

#include "common/files/JsonField.h"

#include <fstream>
#include <functional>

namespace wythoff {

/// Throws an InputError that names the cause.
std::filebuf openToRead(const QString& path);
/// Stops just past the limit, which is enough to see that the file is too large. Throws InputError.
QByteArray readDocumentFile(const QString& path, qsizetype largest = largestDocument);
/// Whether the file should be read as a game or a lesson, rather than as a list of positions.
bool looksLikeDocument(const QString& path);

} // namespace wythoff
