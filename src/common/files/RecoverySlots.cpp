#include "common/files/RecoverySlots.h"

#include <QDateTime>
#include <QDir>
#include <algorithm>

namespace wythoff {

RecoverySlots::RecoverySlots(const QString& firstPath, const Inspector& inspect)
{
    const QFileInfo first(firstPath);
    const QDir folder = first.absoluteDir();
    folder.mkpath(QStringLiteral("."));
    const auto numbered = [&](const QString& number) {
        return first.completeBaseName() + u'-' + number + u'.' + first.suffix();
    };

    for (const QFileInfo& file :
         folder.entryInfoList({first.fileName(), numbered("[1-9]*")}, QDir::Files, QDir::Time)) {
        if (!lock(file.filePath()))
            continue;
        if (const std::optional<QString> title = inspect(file.filePath()))
            m_leftovers.push_back({file.filePath(), *title});
        else if (m_path.isEmpty())
            m_path = file.filePath();
    }
    if (!m_leftovers.isEmpty())
        m_path = m_leftovers.takeFirst().path;
    for (int number = 1; m_path.isEmpty(); ++number) {
        const QString path =
            folder.filePath(number == 1 ? first.fileName() : numbered(QString::number(number)));
        if (lock(path))
            m_path = path;
    }
    std::erase_if(m_locks, [this](const auto& held) {
        return held.first != m_path &&
               std::none_of(m_leftovers.begin(), m_leftovers.end(),
                            [&](const Leftover& left) { return left.path == held.first; });
    });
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
