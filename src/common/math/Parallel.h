#pragma once

#include <functional>

namespace wythoff {

/// Runs `work` on up to `mostThreads` cores at once, and waits for all. The calling thread is one of them,
/// and alone gets `isCaller`. The copies must share out the work among themselves. Rethrows what any of them
/// threw.
void runInParallel(int mostThreads, const std::function<void(bool isCaller)>& work);

} // namespace wythoff
