#include "common/widgets/Style.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolTip>

namespace wythoff {
namespace {

QByteArray styleResource(const QString& path)
{
    QFile file(":/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Needs no image plugin, and stays sharp at any scaling.
class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QByteArray svg) : m_svg(std::move(svg)) {}

    QIconEngine* clone() const override { return new TintedIcon(m_svg); }
    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        return {{32, 32}, {128, 128}};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1()))
            .render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

private:
    QByteArray m_svg;
};

class BaseStyle : public QProxyStyle {
public:
    BaseStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    void drawItemText(QPainter* painter, const QRect& rect, int flags, const QPalette& palette, bool enabled,
                      const QString& text, QPalette::ColorRole role) const override
    {
        const QFontMetrics metrics = painter->fontMetrics();
        const int mnemonics =
            (flags & (Qt::TextShowMnemonic | Qt::TextHideMnemonic)) != 0 ? Qt::TextShowMnemonic : 0;
        const bool isOneLine = (flags & Qt::TextWordWrap) == 0 && !text.contains(u'\n');
        // Size hints round, so a pixel or two too many are no lack of room.
        const bool isCut = isOneLine && metrics.size(mnemonics, text).width() > rect.width() + 2;
        QProxyStyle::drawItemText(
            painter, rect, flags, palette, enabled,
            isCut ? metrics.elidedText(text, Qt::ElideRight, rect.width(), mnemonics) : text, role);
    }

    // An underlined letter would break a word of joined script.
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        return hint == SH_UnderlineShortcut && QGuiApplication::isRightToLeft()
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }

    // A style sheet could draw a tick only from an image file, which would not follow the theme.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element != PE_IndicatorCheckBox) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        const QPalette& colours = option->palette;
        const bool ticked = option->state.testFlag(State_On);
        const QColor ink = option->state.testFlag(State_Enabled)
                               ? colours.highlight().color()
                               : colours.color(QPalette::Disabled, QPalette::Text);
        const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const auto at = [&](double x, double y) { return box.topLeft() + QPointF(x, y) * box.width(); };
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(ticked || !option->state.testFlag(State_Enabled) ? ink
                                                                         : colours.placeholderText().color());
        painter->setBrush(ticked ? ink : colours.base().color());
        painter->drawRoundedRect(box, 2, 2);
        painter->setPen(
            QPen(colours.highlightedText(), box.width() / 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (ticked)
            painter->drawPolyline(QPolygonF{at(0.22, 0.53), at(0.42, 0.73), at(0.78, 0.28)});
        painter->restore();
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        const bool isBox = (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight) && widget != nullptr;
        return isBox ? widget->fontMetrics().height() : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

QPalette paletteOf(const Theme& theme)
{
    const bool isDark = theme.surface.lightness() < 128; // Fusion's outlines vanish there.
    QPalette palette(isDark ? blend(theme.surface, theme.text, 0.06) : theme.surface, theme.window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, blend(theme.surface, theme.mutedText, 0.6));
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

} // namespace

void installBaseStyle()
{
    QApplication::setStyle(new BaseStyle);
}

void applyStyle(const Look& look)
{
    const Theme& theme = look.theme;
    const auto pixels = [&](double share) {
        return QStringLiteral("%1px").arg(qRound(look.textSize * share));
    };
    const QList<std::pair<const char*, QString>> values{
        {"@window", theme.window.name()},
        {"@surface", theme.surface.name()},
        {"@border", theme.border.name()},
        {"@text", theme.text.name()},
        {"@muted", theme.mutedText.name()},
        {"@accent", theme.accent.name()},
        {"@onAccent", theme.onAccent.name()},
        {"@warning", theme.warning.name()},
        {"@success", theme.success().name()},
        {"@firstSide", theme.side(0).name()},
        {"@secondSide", theme.side(1).name()},
        {"@edge", blend(theme.surface, theme.mutedText, 0.72).name()},
        {"@hover", blend(theme.surface, theme.text, 0.08).name()},
        {"@chosen", blend(theme.surface, theme.accent, 0.18).name()},
        {"@disabled", blend(theme.surface, theme.mutedText, 0.6).name()},
        {"@body", pixels(1)},
        {"@caption", pixels(1.2)},
        {"@headline", pixels(1.6)},
        {"@slide", pixels(1.9)}};
    QString sheet = QString::fromUtf8(styleResource("style.qss"));
    for (const auto& value : values)
        sheet.replace(QLatin1String(value.first), value.second);
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(paletteOf(theme));
    qApp->setStyleSheet(sheet);
}

QIcon themedIcon(const char* name)
{
    return QIcon(new TintedIcon(styleResource(QStringLiteral("icons/%1.svg").arg(QLatin1String(name)))));
}

QIcon programIcon()
{
    return themedIcon("wythoff");
}

} // namespace wythoff
