#include "gallery/values/Dyadic.h"

#include "common/math/Budget.h"

#include <bit>
#include <cstdlib>

namespace wythoff::gallery {

Dyadic::Dyadic(std::int64_t numerator, int exponent)
{
    if (exponent > fractionBits || std::abs(numerator) > largest << exponent)
        throw PastLimit(PastLimit::Cause::Number);
    m_units = numerator * (unitsInOne >> exponent);
}

Dyadic Dyadic::ofUnits(std::int64_t units)
{
    return {units, fractionBits};
}

Dyadic Dyadic::simplestBetween(std::int64_t low, std::int64_t high)
{
    if (low < 0 && high > 0)
        return {};
    if (high < 0)
        return -simplestBetween(-high, -low);
    for (std::int64_t step = 4 * unitsInOne; step >= 4; step /= 2) {
        if (const std::int64_t quarters = (low / step + 1) * step; quarters < high)
            return ofUnits(quarters / 4);
    }
    throw PastLimit(PastLimit::Cause::Number);
}

int Dyadic::exponent() const
{
    return fractionBits - std::countr_zero(static_cast<std::uint64_t>(m_units | unitsInOne));
}

std::string Dyadic::text() const
{
    return std::to_string(numerator()) + (exponent() == 0 ? "" : '/' + std::to_string(1 << exponent()));
}

Dyadic Dyadic::half() const
{
    if (m_units % 2 != 0)
        throw PastLimit(PastLimit::Cause::Number);
    return ofUnits(m_units / 2);
}

} // namespace wythoff::gallery
