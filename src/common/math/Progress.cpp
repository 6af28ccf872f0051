#include "common/math/Progress.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace wythoff {

void Progress::report(double fraction)
{
    checkpoint();
    m_fraction = fraction;
    if (m_listener)
        m_listener(fraction);
}

void Progress::checkpoint() const
{
    if (m_cancelled)
        throw Cancelled();
}

void requireMemory(double bytes)
{
    if (bytes < 4e6)
        return;
    double usable = static_cast<double>(SIZE_MAX) / 2; // A 32-bit process cannot address more.
#ifdef _SC_PHYS_PAGES
    usable = std::min(usable, static_cast<double>(sysconf(_SC_PHYS_PAGES)) *
                                  static_cast<double>(sysconf(_SC_PAGESIZE)));
#endif
    // An untouched block costs nothing, and shows whether a cap on the process allows that much.
    void* volatile trial = bytes < 0.8 * usable ? std::malloc(static_cast<std::size_t>(bytes)) : nullptr;
    if (trial == nullptr)
        throw OutOfMemory(bytes);
    std::free(trial);
}

} // namespace wythoff
