#pragma once

#include "common/jobs/Job.h"

#include <QTimer>

namespace wythoff {

/// Writes a state to a file shortly after each change, so that a restart or a crash loses nothing.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Copy {
        QByteArray bytes;
        /// Tells the user what had to be left out, if anything.
        QString omission = {};
    };

    explicit Recovery(QString path);
    ~Recovery() override { markSurvived(); }

    /// Returns why, if the file could not be taken up. It is then set aside, never overwritten.
    /// That includes a file whose last restore() the program did not outlive: see markSurvived().
    QString restore();
    /// Call once all that the restored state set in motion has been done.
    void markSurvived();
    /// Returns when the file is written.
    void saveNow();
    /// Why the file does not hold everything; empty while it does.
    const QString& problem() const { return m_problem; }

signals:
    void problemChanged(const QString& problem);

protected:
    void saveSoon();
    /// For a subclass whose capture() still needs it.
    void waitForWriting() { m_writing.wait(); }
    /// Throws InputError, and then changes nothing.
    virtual void load(const QString& path) = 0;
    /// Keeps what the file holds without showing or solving it. Throws InputError.
    virtual void salvage(const QString& path) = 0;
    /// A copy of the state, which makes the file's bytes in another thread.
    virtual std::function<Copy()> capture() const = 0;

private:
    /// It exists from the start of restore() until markSurvived().
    QString markerPath() const { return m_path + ".opening"; }
    void saveInBackground();
    void setProblem(const QString& problem);

    QString m_path;
    QString m_problem;
    QTimer m_delay;
    /// Of its own: the user neither sees nor cancels this work.
    Activity m_activity;
    Job m_writing{m_activity};
};

} // namespace wythoff
