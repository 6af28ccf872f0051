#include "queen/render/chart/ChartAxes.h"

#include "queen/render/chart/ColdPlots.h"

#include <algorithm>
#include <cmath>

namespace wythoff {

NumberAxis::NumberAxis(const Viewport& viewport, bool isLogarithmic)
    : m_viewport(viewport), m_isLogarithmic(isLogarithmic), m_low(viewport.framed().low.x),
      m_high(viewport.framed().high.x)
{
    if (isLogarithmic) {
        m_low = std::max<BigInt>(m_low, 1);
        m_high = std::max<BigInt>(m_high, m_low + 1);
    }
}

double NumberAxis::pixelOf(const BigInt& number) const
{
    const QRectF& pane = m_viewport.pane();
    if (!m_isLogarithmic)
        return pane.left() + m_viewport.columns().pixelOf(number);
    return pane.left() + pane.width() * (log2Of(std::max(number, m_low)) - log2Of(m_low)) /
                             std::max(1e-12, log2Of(m_high) - log2Of(m_low));
}

BigInt NumberAxis::along(const BigInt& last, int part, int whole) const
{
    if (!m_isLogarithmic || part == whole)
        return m_low + (last - m_low) * part / whole;
    return std::clamp(
        scaledToBig(1, std::lerp(log2Of(m_low), log2Of(last), static_cast<double>(part) / whole)), m_low,
        last);
}

std::vector<Ruler::Tick> NumberAxis::ticks(const Look& look) const
{
    const double perBit = std::log10(2.0);
    // Over so short a range, a logarithmic axis has no round numbers of its own.
    if (m_isLogarithmic && m_high >= 3 * m_low)
        return logarithmicTicks(log2Of(m_low) * perBit, log2Of(m_high) * perBit, m_viewport.pane().width(),
                                4 * look.textSize);
    std::vector<Ruler::Tick> ticks = columnTicks(m_viewport, look);
    std::erase_if(ticks, [this](const Ruler::Tick& tick) { return m_isLogarithmic && tick.value < m_low; });
    for (Ruler::Tick& tick : ticks)
        tick.pixel = pixelOf(tick.value) - m_viewport.pane().left();
    return ticks;
}

RealAxis axisForBulk(std::vector<double> values, std::vector<double> levels, double length, double leastSpan)
{
    std::sort(values.begin(), values.end());
    const std::size_t outliers = values.size() > 200 ? values.size() / 50 : 0;
    if (!values.empty())
        levels.insert(levels.end(), {values[outliers], values[values.size() - 1 - outliers]});
    if (levels.empty())
        levels = {1, 2};
    const double low = *std::min_element(levels.begin(), levels.end());
    const double high = *std::max_element(levels.begin(), levels.end());
    // What lies only a little outside is no outlier.
    const double slack = (high - low) / 4;
    const auto from = std::lower_bound(values.begin(), values.end(), low - slack);
    const auto to = std::upper_bound(values.begin(), values.end(), high + slack);
    return {from < to ? std::min(low, *from) : low, from < to ? std::max(high, *(to - 1)) : high, length,
            leastSpan};
}

} // namespace wythoff
