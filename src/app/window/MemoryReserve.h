#pragma once

#include <functional>

namespace wythoff {

/// Holds memory back for the moment when GMP can get no more, which it cannot survive. The reserve then lets
/// the calculation go on just long enough for `saveAndQuit` to run in the GUI thread. Needs an application.
void keepMemoryInReserve(std::function<void()> saveAndQuit);

} // namespace wythoff
