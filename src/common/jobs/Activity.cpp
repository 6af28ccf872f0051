#include "common/jobs/Activity.h"

#include "common/jobs/Job.h"

#include <algorithm>

namespace wythoff {

namespace {

bool isShownWork(const Job* job)
{
    return job->isRunning() && !job->title().isEmpty();
}

} // namespace

void Activity::add(Job& job)
{
    m_jobs << &job;
    connect(&job, &Job::changed, this, &Activity::changed);
    connect(&job, &Job::failed, this, &Activity::failed);
    connect(&job, &QObject::destroyed, this, [this, gone = &job] { m_jobs.removeOne(gone); });
}

const Job* Activity::current() const
{
    const auto found = std::find_if(m_jobs.begin(), m_jobs.end(), isShownWork);
    return found == m_jobs.end() ? nullptr : *found;
}

bool Activity::isIdle() const
{
    return std::none_of(m_jobs.begin(), m_jobs.end(), [](const Job* job) { return job->isRunning(); });
}

void Activity::cancel()
{
    // By index: whoever hears of it may add or remove jobs.
    for (qsizetype index = m_jobs.size(); index-- > 0;) {
        if (index < m_jobs.size() && isShownWork(m_jobs[index]))
            m_jobs[index]->cancel();
    }
}

} // namespace wythoff
