#include "common/files/RecoverySlots.h"

#include <QDateTime>
#include <QDir>
#include <QSysInfo>

namespace wythoff {

namespace {

/// No one here can tell whether a process on another computer still runs, as in a school's roaming folders.
bool removeOldForeignLock(const QString& path)
{
    constexpr int quietSeconds = 2 * 3600;
    const QString lockPath = path + ".lock";
    QString host;
    const QDateTime used = std::max(QFileInfo(path).lastModified(), QFileInfo(lockPath).lastModified());
    return QLockFile(lockPath).getLockInfo(nullptr, &host, nullptr) && host != QSysInfo::machineHostName() &&
           used.secsTo(QDateTime::currentDateTime()) > quietSeconds && QFile::remove(lockPath);
}

} // namespace

RecoverySlots::RecoverySlots(const QString& firstPath, const QString& otherName)
{
    const QFileInfo first(firstPath);
    const QDir folder = first.absoluteDir();
    folder.mkpath(QStringLiteral("."));
    const auto numbered = [&](const QString& number) {
        return first.completeBaseName() + u'-' + number + u'.' + first.suffix();
    };
    for (const QFileInfo& file :
         folder.entryInfoList({first.fileName(), numbered("[1-9]*"), otherName + "*." + first.suffix()},
                              QDir::Files, QDir::Time)) {
        const bool wasForeign = removeOldForeignLock(file.filePath());
        if (!lock(file.filePath()))
            continue;
        if (m_path.isEmpty() && !wasForeign && !file.fileName().startsWith(otherName))
            m_path = file.filePath();
        else
            m_leftovers << file.filePath();
    }
    for (int number = 1; m_path.isEmpty(); ++number) {
        const QString path =
            folder.filePath(number == 1 ? first.fileName() : numbered(QString::number(number)));
        if (!m_locks.contains(path) && lock(path))
            m_path = path;
    }
}

bool RecoverySlots::lock(const QString& path)
{
    auto file = std::make_unique<QLockFile>(path + ".lock");
    file->setStaleLockTime(0); // A lesson can be open all day.
    // Where no lock can be written, neither can the state, and Recovery says so.
    if (!file->tryLock() && file->error() == QLockFile::LockFailedError)
        return false;
    m_locks[path] = std::move(file);
    return true;
}

} // namespace wythoff
