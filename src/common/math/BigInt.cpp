#include "common/math/BigInt.h"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <cmath>
#include <cstdlib>

namespace wythoff {

BigInt big(std::int64_t value)
{
    if constexpr (sizeof(long) >= sizeof(std::int64_t))
        return {static_cast<long>(value)};
    const BigInt high = static_cast<long>(value >> 32);
    return (high << 32) + static_cast<unsigned long>(value & 0xffffffff);
}

bool fitsMachine(const BigInt& value)
{
    return bitCount(value) <= 62;
}

std::int64_t toMachine(const BigInt& value)
{
    assert(fitsMachine(value));
    if (value.fits_slong_p())
        return value.get_si();
    std::int64_t magnitude = 0;
    mpz_export(&magnitude, nullptr, -1, sizeof magnitude, 0, 0, value.get_mpz_t());
    return sgn(value) * magnitude;
}

std::int64_t clampToMachine(const BigInt& value, std::int64_t lowest, std::int64_t highest)
{
    if (!fitsMachine(value))
        return value < 0 ? lowest : highest;
    return std::clamp(toMachine(value), lowest, highest);
}

BigInt floorDiv(const BigInt& dividend, const BigInt& divisor)
{
    BigInt result;
    mpz_fdiv_q(result.get_mpz_t(), dividend.get_mpz_t(), divisor.get_mpz_t());
    return result;
}

BigInt ceilDiv(const BigInt& dividend, const BigInt& divisor)
{
    BigInt result;
    mpz_cdiv_q(result.get_mpz_t(), dividend.get_mpz_t(), divisor.get_mpz_t());
    return result;
}

int floorMod(const BigInt& dividend, int divisor)
{
    return divisor == 1 ? 0 : static_cast<int>(mpz_fdiv_ui(dividend.get_mpz_t(), divisor));
}

BigInt powerOfTen(int exponent)
{
    BigInt result;
    mpz_ui_pow_ui(result.get_mpz_t(), 10, exponent);
    return result;
}

int bitCount(const BigInt& value)
{
    return static_cast<int>(mpz_sizeinbase(value.get_mpz_t(), 2));
}

int digitCount(const BigInt& value)
{
    // GMP's count is exact or one too large.
    const int count = static_cast<int>(mpz_sizeinbase(value.get_mpz_t(), 10));
    return count > 1 && abs(value) < powerOfTen(count - 1) ? count - 1 : count;
}

double quotient(const BigInt& dividend, const BigInt& divisor)
{
    long exponent = 0;
    const double mantissa = mpz_get_d_2exp(&exponent, divisor.get_mpz_t());
    return scaledToDouble(dividend, static_cast<double>(-exponent)) / mantissa;
}

double scaledToDouble(const BigInt& value, double exponent)
{
    long own = 0;
    const double mantissa = mpz_get_d_2exp(&own, value.get_mpz_t());
    return mantissa * std::exp2(std::min(static_cast<double>(own) + exponent, 1000.0));
}

double log2Of(const BigInt& value)
{
    return bitCount(value) + std::log2(scaledToDouble(value, -bitCount(value)));
}

BigInt scaledToBig(double value, double exponent)
{
    constexpr int keptBits = 64;
    const double whole = std::floor(exponent);
    const BigInt mantissa(std::ldexp(value * std::exp2(exponent - whole), keptBits));
    const int shift = static_cast<int>(whole) - keptBits;
    return shift >= 0 ? BigInt(mantissa << shift) : BigInt(mantissa >> -shift);
}

void setGmpMemoryHandler(void (*handler)())
{
    static std::atomic<void (*)()> current;
    static constexpr auto resized = [](void* block, std::size_t /*oldSize*/, std::size_t size) {
        for (;; current.load()()) {
            if (void* moved = std::realloc(block, size))
                return moved;
        }
    };
    current = handler;
    mp_set_memory_functions([](std::size_t size) { return resized(nullptr, 0, size); }, resized, nullptr);
}

} // namespace wythoff
