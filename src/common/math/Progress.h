#pragma once

#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>

namespace wythoff {

/// Unwinds a solver whose result is no longer wanted.
struct Cancelled : std::exception {};

/// A solver would need more memory than there is.
struct OutOfMemory : std::exception {
    explicit OutOfMemory(double needed) : bytes(needed) {}
    double bytes;
};

/// The link between a blocking solver and whoever waits for it, in any thread.
class Progress {
public:
    Progress() = default;
    /// The listener runs in the solver's thread.
    explicit Progress(std::function<void(double)> listener) : m_listener(std::move(listener)) {}

    /// Throws Cancelled once cancel() has been called.
    void report(double fraction);
    void checkpoint() const;

    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    double fraction() const { return m_fraction; }

private:
    std::function<void(double)> m_listener;
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_fraction = 0;
};

/// Throws OutOfMemory now, rather than failing after minutes of work.
void requireMemory(double bytes);

} // namespace wythoff
