#pragma once

#include "common/math/Budget.h"

#include <memory>
#include <mutex>

namespace wythoff::gallery {

/// Keeps a solver from one turn for the next. A search takes it away, so that none waits for another.
template <typename Solver>
class Idle {
public:
    /// Null if there is none.
    std::unique_ptr<Solver> take()
    {
        const std::scoped_lock lock(m_mutex);
        return std::move(m_solver);
    }

    /// Unless it would leave a turn too little memory.
    void keep(std::unique_ptr<Solver> solver)
    {
        solver->budget().renew(Budget::brief, nullptr);
        const std::scoped_lock lock(m_mutex);
        if (!solver->budget().isHalfFull())
            std::swap(m_solver, solver);
    }

private:
    std::unique_ptr<Solver> m_solver;
    std::mutex m_mutex;
};

} // namespace wythoff::gallery
