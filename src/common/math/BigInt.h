#pragma once

#include <gmpxx.h>

#include <cstdint>

namespace wythoff {

/// Never hold an expression of these in `auto`: GMP's expressions refer to temporaries.
using BigInt = mpz_class;

struct NumberPair {
    BigInt x;
    BigInt y;
};

/// When GMP cannot get memory it calls this, in that thread, and then tries again. So the handler must free
/// some or end the program. It must not throw: that leaves GMP's numbers pointing to freed memory.
void setGmpMemoryHandler(void (*handler)());

/// GMP converts from `long`, which is 32 bits wide on some platforms.
BigInt big(std::int64_t value);

/// True below 2^62 in magnitude, which leaves room to add two such values.
bool fitsMachine(const BigInt& value);
std::int64_t toMachine(const BigInt& value);
std::int64_t clampToMachine(const BigInt& value, std::int64_t lowest, std::int64_t highest);

BigInt floorDiv(const BigInt& dividend, const BigInt& divisor);
BigInt ceilDiv(const BigInt& dividend, const BigInt& divisor);
int floorMod(const BigInt& dividend, int divisor);
BigInt powerOfTen(int exponent);
int bitCount(const BigInt& value);
int digitCount(const BigInt& value);

// The rest is for drawing only. Each works where its operands would overflow a double.

double quotient(const BigInt& dividend, const BigInt& divisor);
double log2Of(const BigInt& value);
/// value · 2^exponent
double scaledToDouble(const BigInt& value, double exponent);
/// ⌊value · 2^exponent⌋
BigInt scaledToBig(double value, double exponent);

} // namespace wythoff
