#include "common/jobs/Job.h"

#include "common/text/InputError.h"

#include <future>
#include <utility>

namespace wythoff {

struct Job::Run {
    Run(Job& job, std::function<Delivery(Progress&)> work)
        : progress([&job, shown = 0](double fraction) mutable {
              const int percent = static_cast<int>(100 * fraction);
              if (std::exchange(shown, percent) != percent)
                  QMetaObject::invokeMethod(&job, "changed", Qt::QueuedConnection);
          }),
          task(std::move(work)), result(task.get_future())
    {
    }

    Progress progress;
    std::packaged_task<Delivery(Progress&)> task;
    std::future<Delivery> result;
};

Job::Job(Activity& activity)
{
    m_pool.setMaxThreadCount(4); // A new run need not wait for those that are still unwinding.
    activity.add(*this);
}

Job::~Job()
{
    if (isRunning())
        m_run->progress.cancel();
    m_pool.waitForDone();
}

double Job::fraction() const
{
    return isRunning() ? m_run->progress.fraction() : 0;
}

void Job::discard()
{
    if (!isRunning())
        return;
    std::exchange(m_run, nullptr)->progress.cancel();
    emit changed();
}

void Job::cancel()
{
    discard();
    emit abandoned();
}

void Job::wait()
{
    m_pool.waitForDone();
    deliver();
}

void Job::launch(const QString& title, std::function<Delivery(Progress&)> work)
{
    discard();
    m_title = title;
    m_run = std::make_shared<Run>(*this, std::move(work));
    {
        const std::scoped_lock lock(m_handOver);
        m_waiting = m_run;
    }
    m_pool.start([this] { workInPool(); });
    emit changed();
}

void Job::workInPool()
{
    std::shared_ptr<Run> run;
    {
        const std::scoped_lock lock(m_handOver);
        run.swap(m_waiting);
    }
    if (!run)
        return;
    run->task(run->progress);
    QMetaObject::invokeMethod(this, "deliver", Qt::QueuedConnection);
}

void Job::deliver()
{
    if (!isRunning() || m_run->result.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return; // The run that ended had been superseded.
    const std::shared_ptr<Run> run = std::exchange(m_run, nullptr);
    Delivery delivery;
    QString failure;
    try {
        delivery = run->result.get();
    } catch (const std::exception&) {
        failure = currentErrorText();
    }
    emit changed();
    if (delivery) {
        delivery();
    } else {
        emit abandoned();
        emit failed(failure);
    }
}

} // namespace wythoff
