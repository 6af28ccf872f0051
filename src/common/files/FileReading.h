#pragma once

#include "common/files/JsonField.h"

#include <fstream>
#include <functional>

namespace wythoff {

/// Throws an InputError that names the cause.
std::filebuf openToRead(const QString& path);
/// Stops just past the limit, which is enough to see that the file is too large. Throws InputError.
QByteArray readDocumentFile(const QString& path, qsizetype largest = largestDocument);
/// Before a file is written: `read` parses its bytes, and a refusal becomes an OutputError.
void requireReadable(const std::function<void()>& read);

} // namespace wythoff
