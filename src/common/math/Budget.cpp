#include "common/math/Budget.h"

#include <algorithm>

namespace wythoff {

void Budget::renew(const Limits& limits, Progress* progress)
{
    m_limits = limits;
    m_progress = progress;
    m_steps = m_nextCheck = 0;
}

void Budget::check()
{
    if (m_bytes > m_limits.bytes)
        throw PastLimit(PastLimit::Cause::Memory);
    if (m_steps > m_limits.steps)
        throw PastLimit(PastLimit::Cause::Steps);
    m_nextCheck = m_steps + 20'000;
    if (m_progress != nullptr)
        m_progress->report(std::max(static_cast<double>(m_steps) / static_cast<double>(m_limits.steps),
                                    static_cast<double>(m_bytes) / static_cast<double>(m_limits.bytes)));
}

} // namespace wythoff
