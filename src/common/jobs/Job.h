#pragma once

#include "common/jobs/Activity.h"
#include "common/math/Progress.h"

#include <QObject>
#include <QThreadPool>
#include <memory>
#include <mutex>

namespace wythoff {

/// Runs a blocking function off the GUI thread. A newer run supersedes the older, whose result is never
/// delivered. The work must hold values only, never GUI objects.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(Activity& activity);
    ~Job() override;

    /// Calls done(work(progress)) in the GUI thread. A run without a title is not shown to the user.
    template <typename Work, typename Done>
    void start(const QString& title, Work work, Done done)
    {
        launch(title, [work = std::move(work), done = std::move(done)](Progress& progress) -> Delivery {
            return [result = work(progress), done]() mutable { done(std::move(result)); };
        });
    }

    /// Returns at once; the worker unwinds by itself.
    void discard();
    /// The same at the user's wish. Emits abandoned().
    void cancel();
    /// Blocks until no worker is left, and delivers the result.
    void wait();

    bool isRunning() const { return m_run != nullptr; }
    const QString& title() const { return m_title; }
    double fraction() const;

signals:
    /// A run started, advanced or ended.
    void changed();
    /// The user cancelled the run, or it failed.
    void abandoned();
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;
    struct Run;

    void launch(const QString& title, std::function<Delivery(Progress&)> work);
    void workInPool();
    Q_INVOKABLE void deliver();

    QString m_title;
    std::shared_ptr<Run> m_run;
    /// The run that no worker has taken yet. It changes threads under a std::mutex, and its result through a
    /// std::future, because ThreadSanitizer cannot see Qt's own locks.
    std::shared_ptr<Run> m_waiting;
    std::mutex m_handOver;
    QThreadPool m_pool;
};

} // namespace wythoff
