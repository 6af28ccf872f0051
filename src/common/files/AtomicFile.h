#pragma once

#include <QIODevice>

#include <functional>

namespace wythoff {

/// The one way to write a file. It is replaced only once every byte is written. Throws OutputError, and then
/// leaves the old file.
void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write);
void writeAtomically(const QString& path, const QByteArray& bytes);

} // namespace wythoff
