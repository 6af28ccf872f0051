#include "common/files/AtomicFile.h"

#include "common/text/InputError.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

namespace wythoff {

void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write)
{
    const auto failure = [&](const QString& cause) {
        return OutputError(QCoreApplication::translate("Error", "The file %1 could not be written: %2")
                               .arg(quoted(QFileInfo(path).fileName()), cause));
    };
    const QFileInfo target(path);
    if (target.exists() && !target.isFile()) // Renaming over a device would replace it.
        throw failure(QCoreApplication::translate("Error", "it is not an ordinary file"));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw failure(file.errorString());
    write(file);
    // Qt 6.4's commit() overlooks an error in its last flush.
    if (!file.flush() || file.error() != QFileDevice::NoError || !file.commit())
        throw failure(file.errorString());
}

void writeAtomically(const QString& path, const QByteArray& bytes)
{
    writeAtomically(path, [&](QIODevice& device) { device.write(bytes); });
}

} // namespace wythoff
