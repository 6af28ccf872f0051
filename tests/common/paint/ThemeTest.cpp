#include "common/paint/Theme.h"
#include "support/Suite.h"

#include <cmath>

using namespace wythoff;

class ThemeTest : public QObject {
    Q_OBJECT

    /// As WCAG 2 defines it.
    static double luminance(const QColor& colour)
    {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    }

    static double contrast(const QColor& a, const QColor& b)
    {
        return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
    }

private slots:
    void themesMeetWcagAa()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark(), Theme::highContrast(), Theme::print()}) {
            for (const QColor& ink : {theme.text, theme.mutedText, theme.accent, theme.warning,
                                      theme.upperBeam, theme.lowerBeam, theme.second}) {
                QVERIFY2(contrast(ink, theme.surface) >= 4.5, qPrintable(ink.name()));
                QVERIFY2(contrast(ink, theme.window) >= 4.5, qPrintable(ink.name()));
                QVERIFY2(contrast(ink, theme.lightSquare) >= 3, qPrintable(ink.name()));
                QVERIFY2(contrast(ink, theme.darkSquare) >= 3, qPrintable(ink.name()));
            }
            QVERIFY(contrast(theme.onAccent, theme.accent) >= 4.5);
            QVERIFY(contrast(theme.surface, theme.cold) >= 4.5);
            QVERIFY(contrast(theme.cold, theme.lightSquare) >= 3);
            QVERIFY(contrast(theme.cold, theme.darkSquare) >= 3);
            QVERIFY(contrast(theme.text, theme.trail) >= 4.5);
            QVERIFY(contrast(theme.counter, theme.surface) >= 3);
        }
    }

    void theHeatScaleSurvivesGreyscale()
    {
        for (int step = 1; step <= 32; ++step)
            QVERIFY(luminance(Theme::light().heat(step / 32.0)) >
                    luminance(Theme::light().heat((step - 1) / 32.0)));
    }
};

WYTHOFF_TEST(ThemeTest)
#include "ThemeTest.moc"
