#include "common/jobs/Job.h"

#include "common/text/InputError.h"

#include <algorithm>
#include <utility>

namespace wythoff {
namespace {

template <typename Result>
bool isReady(const std::future<Result>& future)
{
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace

const Job* Activity::current() const
{
    const auto found = std::find_if(m_jobs.begin(), m_jobs.end(), [](const Job* job) {
        return job->isRunning() && !job->title().isEmpty();
    });
    return found == m_jobs.end() ? nullptr : *found;
}

bool Activity::isIdle() const
{
    return std::none_of(m_jobs.begin(), m_jobs.end(), [](const Job* job) { return job->isRunning(); });
}

void Activity::cancel()
{
    // By index: whoever hears of it may add or remove jobs.
    for (std::size_t index = m_jobs.size(); index-- > 0;) {
        Job* job = index < m_jobs.size() ? m_jobs[index] : nullptr;
        if (job != nullptr && job->isRunning() && !job->title().isEmpty()) {
            job->discard();
            emit job->abandoned();
        }
    }
}

Job::Job(Activity& activity) : m_activity(activity)
{
    activity.m_jobs.push_back(this);
    m_poll.setInterval(8);
    connect(&m_poll, &QTimer::timeout, this, &Job::poll);
}

// The futures wait for their workers.
Job::~Job()
{
    if (isRunning())
        m_run.progress->cancel();
    std::erase(m_activity.m_jobs, this);
}

void Job::discard()
{
    if (!isRunning())
        return;
    m_run.progress->cancel();
    m_unwinding.push_back(std::exchange(m_run, {}));
    emit m_activity.changed();
}

void Job::launch(const QString& title, std::function<Delivery(Progress&)> work)
{
    discard();
    m_title = title;
    m_run.progress = std::make_shared<Progress>();
    m_run.result = std::async(
        std::launch::async, [work = std::move(work), progress = m_run.progress] { return work(*progress); });
    m_poll.start();
    emit m_activity.changed();
}

void Job::poll()
{
    std::erase_if(m_unwinding, [](const Run& run) { return isReady(run.result); });
    Delivery deliver;
    QString failure;
    if (isRunning() && isReady(m_run.result)) {
        try {
            deliver = std::exchange(m_run, {}).result.get();
        } catch (const std::exception&) {
            failure = currentErrorText();
        }
    }
    if (!isRunning() && m_unwinding.empty())
        m_poll.stop();
    emit m_activity.changed();
    if (!failure.isEmpty()) {
        emit abandoned();
        emit m_activity.failed(failure);
    } else if (deliver) {
        deliver();
    }
}

} // namespace wythoff
