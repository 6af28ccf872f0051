#pragma once

namespace wythoff::gallery {

// withFastBits() inlines all that its work calls, so a function that recurses needs this mark.
#ifdef __GNUC__
#define WYTHOFF_NOT_INLINED __attribute__((noinline))
#else
#define WYTHOFF_NOT_INLINED
#endif

// With a sanitizer's checks, so much inlining takes a minute to compile.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(__SANITIZE_ADDRESS__)
#define WYTHOFF_HAS_FAST_BITS
template <typename Work>
__attribute__((target("popcnt,bmi,bmi2"), flatten)) auto withBitInstructions(const Work& work)
{
    return work();
}
#endif

/// Runs the work with the processor's instructions for counting and shifting bits, which older x86-64 ones
/// lack.
template <typename Work>
auto withFastBits(const Work& work)
{
#ifdef WYTHOFF_HAS_FAST_BITS
    if (__builtin_cpu_supports("bmi2"))
        return withBitInstructions(work);
#endif
    return work();
}

} // namespace wythoff::gallery
