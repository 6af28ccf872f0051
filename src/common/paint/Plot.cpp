#include "common/paint/Plot.h"

#include "common/text/NumberText.h"

#include <cmath>

namespace wythoff {

QRectF Plot::areaIn(const QSizeF& size, const Look& look)
{
    const double em = look.textSize;
    const QRectF area = QRectF({}, size).adjusted(4.4 * em, 0.9 * em, -1.1 * em, -3.1 * em).toRect();
    return {area.topLeft(), area.size().expandedTo({16, 16})};
}

RealAxis::RealAxis(double low, double high, double length, double leastSpan) : m_length(length)
{
    const double room = std::max(high - low, leastSpan) * 0.57;
    m_low = (low + high) / 2 - room;
    m_high = (low + high) / 2 + room;
}

RealAxis RealAxis::exactly(double low, double high, double length)
{
    RealAxis axis(low, high, length, 0);
    axis.m_low = low;
    axis.m_high = high;
    return axis;
}

std::vector<Ruler::Tick> logarithmicTicks(double lowExponent, double highExponent, double length,
                                          double spacing)
{
    const RealAxis axis = RealAxis::exactly(lowExponent, highExponent, length);
    const double decade = length / (highExponent - lowExponent);
    const int step = qCeil(spacing / decade);
    const bool isShort = decade * 0.3 >= spacing && highExponent < 7 && lowExponent > -4;
    std::vector<Ruler::Tick> ticks;
    for (int exponent = qFloor(lowExponent / step) * step; exponent <= highExponent + 1e-9;
         exponent += step) {
        for (const int digit : isShort ? std::vector{1, 2, 5} : std::vector{1}) {
            const double pixel = axis.pixelOf(exponent + std::log10(digit));
            if (pixel > -0.01 && pixel < length + 0.01)
                ticks.push_back({0, pixel,
                                 isShort || exponent < 2 ? QString::number(digit * std::pow(10.0, exponent),
                                                                           'f', std::max(0, -exponent))
                                                         : "10" + superscript(exponent)});
        }
    }
    return ticks;
}

std::vector<Ruler::Tick> RealAxis::ticks(double spacing) const
{
    const double needed = (m_high - m_low) * spacing / m_length;
    const double power = std::pow(10.0, std::floor(std::log10(needed)));
    const double step = power * (needed <= 2 * power ? 2 : needed <= 5 * power ? 5 : 10);
    const int decimals = std::max(0, static_cast<int>(-std::floor(std::log10(step) + 1e-9)));
    std::vector<Ruler::Tick> result;
    const double first = std::ceil(m_low / step);
    for (int index = 0; (first + index) * step <= m_high && index < 100; ++index) {
        const double value = (first + index) * step + 0.0; // Adding zero turns −0 into 0.
        const QString label =
            std::abs(value) < 1e7 ? QString::number(value, 'f', decimals) : QString::number(value, 'g', 4);
        result.push_back({0, pixelOf(value), QString(label).replace(u'-', u'−')});
    }
    return result;
}

} // namespace wythoff
