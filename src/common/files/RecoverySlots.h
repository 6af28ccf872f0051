#pragma once

#include <QLockFile>
#include <QStringList>
#include <functional>
#include <map>
#include <memory>
#include <optional>

namespace wythoff {

/// Gives each running copy of the program a recovery file of its own: NAME.json, NAME-2.json and so on.
/// A lock marks a file as in use, and lapses when its process ends.
class RecoverySlots {
public:
    /// Names the unsaved work that a recovery file holds, if it holds any.
    using Inspector = std::function<std::optional<QString>(const QString& path)>;

    struct Leftover {
        QString path;
        QString title;
    };

    /// Takes the newest free file that has unsaved work, else the newest free one.
    RecoverySlots(const QString& firstPath, const Inspector& inspect);

    const QString& path() const { return m_path; }
    /// The other free files with unsaved work, newest first. They stay locked, so that no one else offers
    /// them.
    const QList<Leftover>& leftovers() const { return m_leftovers; }

private:
    bool lock(const QString& path);

    QString m_path;
    QList<Leftover> m_leftovers;
    std::map<QString, std::unique_ptr<QLockFile>> m_locks;
};

} // namespace wythoff
