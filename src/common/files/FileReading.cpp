#include "common/files/FileReading.h"

#include "common/text/InputError.h"

#include <QFile>
#include <QFileInfo>

namespace wythoff {

namespace {

struct ReadingWords {
    Q_DECLARE_TR_FUNCTIONS(ReadingWords)
};

} // namespace

std::filebuf openToRead(const QString& path)
{
    const QFileInfo info(path);
    const QString name = quoted(info.fileName().isEmpty() ? path : info.fileName());
    if (!info.exists())
        throw InputError(ReadingWords::tr("The file %1 does not exist.").arg(name));
    if (info.isDir())
        throw InputError(ReadingWords::tr("%1 is a folder: name a file.").arg(name));
    std::filebuf file;
    if (file.open(info.filesystemFilePath(), std::ios::in | std::ios::binary) == nullptr)
        throw InputError(ReadingWords::tr("The file %1 cannot be read: check its permissions.").arg(name));
    return file;
}

QByteArray readDocumentFile(const QString& path, qsizetype largest)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        openToRead(path); // Names the usual causes.
        throw InputError(file.errorString());
    }
    return file.read(std::min<qint64>(file.size(), largest) + 1);
}

bool looksLikeDocument(const QString& path)
{
    if (path.endsWith(u".wythoff", Qt::CaseInsensitive) || path.endsWith(u".json", Qt::CaseInsensitive) ||
        path.endsWith(u".wythoff-lesson", Qt::CaseInsensitive))
        return true;
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(256).trimmed() : QByteArray();
    return start.startsWith('{') && start.mid(1).trimmed().startsWith('"');
}

} // namespace wythoff
