#include "common/math/Parallel.h"

#include <algorithm>
#include <system_error>
#include <thread>
#include <vector>

namespace wythoff {

void runInParallel(int mostThreads, const std::function<void(bool isCaller)>& work)
{
    const int cores = static_cast<int>(std::thread::hardware_concurrency());
    std::vector<std::exception_ptr> errors(std::max(1, std::min(cores, mostThreads)));
    const auto attempt = [&](std::size_t index) {
        try {
            work(index == 0);
        } catch (...) {
            errors[index] = std::current_exception();
        }
    };
    std::vector<std::thread> helpers;
    helpers.reserve(errors.size());
    try {
        while (helpers.size() + 1 < errors.size())
            helpers.emplace_back(attempt, helpers.size() + 1);
    } catch (const std::system_error&) {
        // Short of memory for their stacks, fewer threads do the same work.
    }
    attempt(0);
    for (std::thread& helper : helpers)
        helper.join();
    for (const std::exception_ptr& error : errors) {
        if (error)
            std::rethrow_exception(error);
    }
}

} // namespace wythoff
