#include "common/files/DocumentFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>

namespace wythoff {

DocumentFile DocumentFile::holding(const QString& path, const QByteArray& contents)
{
    return {QFileInfo(path).absoluteFilePath(),
            QCryptographicHash::hash(contents, QCryptographicHash::Sha256).toHex()};
}

bool DocumentFile::isKnown() const
{
    return QDir::isAbsolutePath(path);
}

bool DocumentFile::hasChangedElsewhere() const
{
    QFile file(path);
    if (!QFileInfo(path).isFile())
        return false;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return !file.open(QIODevice::ReadOnly) || !hash.addData(&file) || hash.result().toHex() != checksum;
}

} // namespace wythoff
