#pragma once

#include <QObject>

namespace wythoff {

class Job;

/// All the jobs of one page, for its progress bar and its Cancel button.
class Activity : public QObject {
    Q_OBJECT

public:
    /// Follows the job until it is destroyed.
    void add(Job& job);

    /// The first running job that has a title, or null.
    const Job* current() const;
    bool isIdle() const;
    /// Stops every job that has a title.
    void cancel();

signals:
    /// A job started, advanced or ended.
    void changed();
    void failed(const QString& message);

private:
    QList<Job*> m_jobs;
};

} // namespace wythoff
