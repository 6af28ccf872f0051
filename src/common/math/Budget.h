#pragma once

#include "common/math/Progress.h"

#include <cstdint>

namespace wythoff {

/// A calculation has passed one of its limits. What it had stored until then stays true.
struct PastLimit : std::exception {
    enum class Cause { Steps, Memory, Number, Depth, Length, Moves };

    explicit PastLimit(Cause reached) : cause(reached) {}
    Cause cause;
};

/// Ends a search whose cost cannot be foreseen. It counts steps, not time, so every machine gives the same
/// answer.
class Budget {
public:
    struct Limits {
        std::int64_t steps;
        std::int64_t bytes;
    };

    /// Short enough to spend at each key that is typed.
    static constexpr Limits typing{500'000, 100'000'000};
    /// Too short to need a progress bar.
    static constexpr Limits instant{3'000'000, 100'000'000};
    /// A few seconds: for a turn in the window.
    static constexpr Limits brief{30'000'000, 200'000'000};
    /// Minutes: for a command.
    static constexpr Limits full{20'000'000'000, 1'800'000'000};

    /// In moves. It bounds the recursion of a search that follows any game.
    static constexpr int longestGame = 512;

    /// The steps count from 0 again, but the memory that is held still counts.
    void renew(const Limits& limits, Progress* progress);

    /// The same, for that many more steps.
    void limitSteps(std::int64_t steps) { renew({steps, m_limits.bytes}, m_progress); }

    /// Both throw PastLimit and Cancelled.
    void spend(int steps = 1)
    {
        if ((m_steps += steps) >= m_nextCheck)
            check();
    }
    void hold(std::size_t bytes)
    {
        m_bytes += static_cast<std::int64_t>(bytes);
        spend();
    }

    bool isHalfFull() const { return m_bytes > m_limits.bytes / 2; }

private:
    void check();

    Limits m_limits = instant;
    Progress* m_progress = nullptr;
    std::int64_t m_steps = 0;
    std::int64_t m_nextCheck = 0;
    std::int64_t m_bytes = 0;
};

} // namespace wythoff
