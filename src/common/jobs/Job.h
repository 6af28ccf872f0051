#pragma once

#include "common/math/Progress.h"

#include <QObject>
#include <QTimer>

#include <future>
#include <memory>
#include <vector>

namespace wythoff {

class Job;

/// All the jobs of one window, for its progress bar and its Cancel button.
class Activity : public QObject {
    Q_OBJECT

public:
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
    friend class Job;
    std::vector<Job*> m_jobs;
};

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
    bool isRunning() const { return m_run.progress != nullptr; }
    const QString& title() const { return m_title; }
    double fraction() const { return isRunning() ? m_run.progress->fraction() : 0; }

signals:
    /// The user cancelled the run, or it failed.
    void abandoned();

private:
    using Delivery = std::function<void()>;
    struct Run {
        std::shared_ptr<Progress> progress;
        std::future<Delivery> result;
    };

    void launch(const QString& title, std::function<Delivery(Progress&)> work);
    void poll();

    Activity& m_activity;
    QString m_title;
    Run m_run;
    std::vector<Run> m_unwinding;
    QTimer m_poll;
};

} // namespace wythoff
