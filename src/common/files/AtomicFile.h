#pragma once

#include <QIODevice>

#include <functional>

namespace wythoff {

/// Replaces the file only once all of it is written. Throws OutputError, and then leaves the old file.
void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write);
void writeAtomically(const QString& path, const QByteArray& bytes);

} // namespace wythoff
