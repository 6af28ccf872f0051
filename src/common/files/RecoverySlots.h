#pragma once

#include <QLockFile>
#include <QStringList>
#include <map>
#include <memory>

namespace wythoff {

/// Gives each running copy of the program a recovery file of its own: NAME.json, NAME-2.json and so on.
/// A lock marks a file as in use, and lapses when its process ends.
class RecoverySlots {
public:
    /// Takes the newest free file. Files that begin with `otherName` can only be leftovers.
    RecoverySlots(const QString& firstPath, const QString& otherName);

    const QString& path() const { return m_path; }
    /// The other free files, newest first. They stay locked, so that no one else takes them.
    const QStringList& leftovers() const { return m_leftovers; }

private:
    bool lock(const QString& path);

    QString m_path;
    QStringList m_leftovers;
    std::map<QString, std::unique_ptr<QLockFile>> m_locks;
};

} // namespace wythoff
