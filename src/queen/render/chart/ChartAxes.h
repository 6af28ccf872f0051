#pragma once

#include "common/paint/Plot.h"
#include "queen/render/Viewport.h"

namespace wythoff {

struct RealRange {
    double low;
    double high;
};

/// What a figure may choose beyond its viewport.
struct ChartAxes {
    /// The axis of n or x; in the histogram, that of the shares.
    bool isLogarithmic = false;
    /// For the axes that hold no whole numbers. Without a value they fit what is plotted.
    std::optional<RealRange> across = {};
    std::optional<RealRange> up = {};
    int mostPoints = 1024;
};

/// The horizontal axis of n or x.
class NumberAxis {
public:
    NumberAxis(const Viewport& viewport, bool isLogarithmic);

    const BigInt& low() const { return m_low; }
    const BigInt& high() const { return m_high; }
    /// In the chart's pixels.
    double pixelOf(const BigInt& number) const;
    /// The number that lies part / whole of the way from low() to `last`.
    BigInt along(const BigInt& last, int part, int whole) const;
    std::vector<Ruler::Tick> ticks(const Look& look) const;

private:
    const Viewport& m_viewport;
    bool m_isLogarithmic;
    BigInt m_low;
    BigInt m_high;
};

/// Spans the levels, and the values but for the few far outside the rest.
RealAxis axisForBulk(std::vector<double> values, std::vector<double> levels, double length, double leastSpan);

} // namespace wythoff
