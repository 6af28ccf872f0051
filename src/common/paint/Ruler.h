#pragma once

#include "common/math/BigInt.h"
#include "common/math/Slope.h"

#include <QString>

#include <vector>

namespace wythoff {

/// Maps one axis of integers to pixels, exactly at any place and any zoom: the origin is subtracted in big
/// integers, and only the difference becomes a double. The integer v covers v − ½ … v + ½.
class Ruler {
public:
    static constexpr int mostDigits = 1000;

    struct Tick {
        BigInt value;
        double pixel;
        QString label;
    };

    /// log₂ of the pixels per integer.
    double zoom() const { return m_zoom; }
    /// Zero once an integer is too small for a double.
    double unit() const;

    /// Far values are clamped to a distance that is still safe to draw with.
    double pixelOf(const BigInt& value) const;
    double pixelOfProduct(const Slope& slope, const BigInt& value) const;
    BigInt valueAt(double pixel) const;

    /// Puts the value at the pixel.
    void place(const BigInt& value, double pixel, double zoom);
    void zoomAbout(double pixel, double zoom);
    void pan(double pixels);
    /// Keeps pixel 0 between 0 − margin and the largest number of mostDigits digits.
    void clamp(double margin);

    /// Round values at least `spacing` pixels apart. Long labels keep only the digits that vary.
    std::vector<Tick> ticks(double length, double spacing) const;

private:
    double pixelOfFine(const BigInt& fine) const;

    /// The value at pixel 0, in fixed point.
    BigInt m_origin = 0;
    double m_zoom = 5;
};

} // namespace wythoff
