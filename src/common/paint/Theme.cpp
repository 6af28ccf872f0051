#include "common/paint/Theme.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace wythoff {
namespace {

/// Björn Ottosson's Oklab, in polar form, to sRGB.
QRgb fromOklch(double lightness, double chroma, double degrees)
{
    const double a = chroma * std::cos(degrees * std::numbers::pi / 180);
    const double b = chroma * std::sin(degrees * std::numbers::pi / 180);
    const double l = std::pow(lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
    const double m = std::pow(lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
    const double s = std::pow(lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
    const auto channel = [](double linear) {
        linear = std::clamp(linear, 0.0, 1.0);
        return qRound(255 *
                      (linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055));
    };
    return qRgb(channel(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
                channel(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
                channel(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s));
}

} // namespace

Theme Theme::light()
{
    return {.window = 0xf3f4f7U,
            .surface = 0xffffffU,
            .border = 0xdcdfe7U,
            .text = 0x1d2230U,
            .mutedText = 0x596277U,
            .accent = 0x0b62a8U,
            .onAccent = 0xffffffU,
            .lightSquare = 0xf4edddU,
            .darkSquare = 0xe1d1b0U,
            .trail = 0xa6cf98U,
            .cold = 0x0b62a8U,
            .upperBeam = 0xb84700U,
            .lowerBeam = 0x00755dU,
            .second = 0x8e2fa8U,
            .warning = 0xb81c2cU,
            .counter = 0x8a6d3bU};
}

Theme Theme::dark()
{
    return {.window = 0x14171eU,
            .surface = 0x1e222cU,
            .border = 0x363c4bU,
            .text = 0xeceef4U,
            .mutedText = 0xa5adbfU,
            .accent = 0x6cb8f8U,
            .onAccent = 0x0c1622U,
            .lightSquare = 0x3b4252U,
            .darkSquare = 0x2d3340U,
            .trail = 0x3d6b4aU,
            .cold = 0x6cb8f8U,
            .upperBeam = 0xffa057U,
            .lowerBeam = 0x4fd6b0U,
            .second = 0xe29cf7U,
            .warning = 0xff8f96U,
            .counter = 0xcfae6eU};
}

Theme Theme::highContrast()
{
    return {.window = 0x000000U,
            .surface = 0x000000U,
            .border = 0xffffffU,
            .text = 0xffffffU,
            .mutedText = 0xe6e6e6U,
            .accent = 0xffe600U,
            .onAccent = 0x000000U,
            .lightSquare = 0x3a3a3aU,
            .darkSquare = 0x0d0d0dU,
            .trail = 0x005e2aU,
            .cold = 0x4de1ffU,
            .upperBeam = 0xffb000U,
            .lowerBeam = 0x5cff9dU,
            .second = 0xff9cffU,
            .warning = 0xff9090U,
            .counter = 0xffe600U};
}

Theme Theme::print()
{
    const QColor black = Qt::black;
    return {.window = 0xffffffU,
            .surface = 0xffffffU,
            .border = 0x777777U,
            .text = black,
            .mutedText = 0x333333U,
            .accent = black,
            .onAccent = 0xffffffU,
            .lightSquare = 0xffffffU,
            .darkSquare = 0xe2e2e2U,
            .trail = 0xccccccU,
            .cold = black,
            .upperBeam = black,
            .lowerBeam = black,
            .second = 0x757575U,
            .warning = black,
            .counter = black,
            .isForPrint = true};
}

QColor withAlpha(QColor colour, double alpha)
{
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor Theme::heat(double share) const
{
    // Black marks must show on the darkest grey.
    return isForPrint ? fromOklch(0.99 - 0.42 * share, 0, 0)
                      : fromOklch(0.28 + 0.65 * share, 0.10 + 0.06 * share * share, 300 - 198 * share);
}

} // namespace wythoff
