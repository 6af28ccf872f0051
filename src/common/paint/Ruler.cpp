#include "common/paint/Ruler.h"

#include "common/text/NumberText.h"

#include <algorithm>
#include <cmath>

namespace wythoff {
namespace {

constexpr int fineBits = 24;
constexpr double farthestPixel = 1e12;

/// `value` is a multiple of 10^exponent, which is `power`.
QString tickLabel(const BigInt& value, const BigInt& power, int exponent)
{
    if (value < 10'000'000)
        return fullText(value);
    const BigInt varying = value / power;
    const QString lead = varying < 10'000 ? fullText(varying)
                                          : u'…' + fullText(BigInt(varying % 1000)).rightJustified(3, u'0');
    return exponent < 3 ? lead + QString(exponent, u'0') : lead + "·10" + superscript(exponent);
}

} // namespace

double Ruler::unit() const
{
    return std::exp2(m_zoom);
}

double Ruler::pixelOfFine(const BigInt& fine) const
{
    return std::clamp(scaledToDouble(fine - m_origin, m_zoom - fineBits), -farthestPixel, farthestPixel);
}

double Ruler::pixelOf(const BigInt& value) const
{
    return pixelOfFine(value << fineBits);
}

double Ruler::pixelOfProduct(const Slope& slope, const BigInt& value) const
{
    return pixelOfFine(slope.times(value << fineBits));
}

BigInt Ruler::valueAt(double pixel) const
{
    return (m_origin + scaledToBig(pixel, fineBits - m_zoom) + (1 << (fineBits - 1))) >> fineBits;
}

void Ruler::place(const BigInt& value, double pixel, double zoom)
{
    m_zoom = zoom;
    m_origin = (value << fineBits) - scaledToBig(pixel, fineBits - m_zoom);
}

void Ruler::zoomAbout(double pixel, double zoom)
{
    m_origin += scaledToBig(pixel, fineBits - m_zoom) - scaledToBig(pixel, fineBits - zoom);
    m_zoom = zoom;
}

void Ruler::pan(double pixels)
{
    m_origin -= scaledToBig(pixels, fineBits - m_zoom);
}

void Ruler::clamp(double margin)
{
    static const BigInt highest = (powerOfTen(mostDigits) - 2) << fineBits;
    m_origin = std::clamp(m_origin, scaledToBig(-margin, fineBits), highest);
}

std::vector<Ruler::Tick> Ruler::ticks(double length, double spacing) const
{
    const double decades = std::max(0.0, std::log10(spacing) - m_zoom * std::log10(2.0));
    int exponent = static_cast<int>(decades);
    const double needed = std::pow(10.0, decades - exponent);
    const int multiple = needed <= 1 || needed > 5 ? 1 : needed <= 2 ? 2 : 5;
    exponent += needed > 5 ? 1 : 0;
    const BigInt power = powerOfTen(exponent);
    const BigInt step = power * multiple;

    std::vector<Tick> result;
    for (BigInt value = ceilDiv(std::max<BigInt>(0, valueAt(0)), step) * step;; value += step) {
        const double pixel = pixelOf(value);
        if (pixel > length + 0.5)
            return result;
        if (pixel >= -0.5)
            result.push_back({value, pixel, tickLabel(value, power, exponent)});
    }
}

} // namespace wythoff
