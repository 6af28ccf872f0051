#include "common/paint/SvgShapes.h"

#include "common/paint/EngineDevice.h"
#include "common/text/PlainText.h"

#include <QBuffer>
#include <QFontInfo>
#include <QPaintEngine>

#include <cmath>

namespace wythoff {

namespace {

QString svgNumber(double pixels)
{
    return QString::number(svgRounded(pixels), 'g', 7);
}

QString cssColour(const QColor& colour)
{
    return colour.alpha() == 255
               ? colour.name()
               : colour.name() + QStringLiteral("%1").arg(colour.alpha(), 2, 16, QChar(u'0'));
}

/// Each step is between rounded points, so that the errors do not add up.
QString relativeRoute(const QPainterPath& path)
{
    const auto pointAt = [&](int index) {
        const QPointF point = path.elementAt(index) - QPointF(path.elementAt(0));
        return QPointF(svgRounded(point.x()), svgRounded(point.y()));
    };
    QString route;
    QPointF start;
    QPointF from;
    for (int index = 1; index < path.elementCount(); ++index) {
        const QPainterPath::ElementType type = path.elementAt(index).type;
        from = type == QPainterPath::CurveToDataElement ? from : pointAt(index - 1);
        const QPointF step = pointAt(index) - from;
        route += QChar(u"mlc "[type]) + svgNumber(step.x()) + u' ' + svgNumber(step.y());
        if (type == QPainterPath::MoveToElement)
            start = pointAt(index);
        else if (start == pointAt(index) &&
                 (index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo()))
            route += u'z';
    }
    return route;
}

class ShapeEngine : public QPaintEngine {
public:
    ShapeEngine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPath(const QPainterPath& path) override { addPath(path, state->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        addPath(path, mode == PolylineMode ? QBrush() : state->brush());
    }

    // It is centred where Qt's font would have it, as the browser's has other widths.
    void drawTextItem(const QPointF& origin, const QTextItem& item) override
    {
        const QLineF base = state->transform().map(QLineF(origin, origin + QPointF(item.width(), 0)));
        const QString attributes =
            item.renderFlags().testFlag(QTextItem::RightToLeft) ? " direction=\"rtl\"" : "";
        shapes << SvgShape{"text",
                           attributes + u'>' + withPlainBreaks(item.text()).toHtmlEscaped() + "</text>",
                           base.center(),
                           "fill:" + cssColour(state->pen().color()) +
                               ";font-size:" + length(QFontInfo(item.font()).pixelSize()) + "px" +
                               (item.font().bold() ? ";font-weight:bold" : ""),
                           svgRounded(-base.angle())};
    }

    void drawImage(const QRectF& to, const QImage& image, const QRectF& from,
                   Qt::ImageConversionFlags /*flags*/) override
    {
        const QRectF area = state->transform().mapRect(to);
        QBuffer png;
        image.copy(from.toRect()).scaled(from.size().boundedTo(area.size()).toSize()).save(&png, "PNG");
        shapes << SvgShape{"image",
                           QStringLiteral(" width=\"%1\" height=\"%2\" href=\"data:image/png;base64,%3\"/>")
                               .arg(svgNumber(area.width()), svgNumber(area.height()), png.data().toBase64()),
                           area.topLeft(), QStringLiteral("image-rendering:pixelated")};
    }

    // Pixmaps are for the screen. The painters give a vector device shapes or images.
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}

    QList<SvgShape> shapes;

private:
    QString length(double pixels) const
    {
        return svgNumber(pixels * std::sqrt(std::abs(state->transform().determinant())));
    }

    QString strokeStyle(const QPen& pen) const
    {
        const double width = pen.widthF() > 0 ? pen.widthF() : 1;
        QString style = ";stroke:" + cssColour(pen.color()) + ";stroke-width:" + length(width);
        if (pen.capStyle() != Qt::FlatCap)
            style += pen.capStyle() == Qt::RoundCap ? ";stroke-linecap:round" : ";stroke-linecap:square";
        if (pen.joinStyle() != Qt::MiterJoin)
            style += ";stroke-linejoin:round";
        QStringList dashes;
        for (const double dash : pen.dashPattern())
            dashes << length(dash * width);
        return dashes.isEmpty() ? style : style + ";stroke-dasharray:" + dashes.join(u' ');
    }

    void addPath(const QPainterPath& drawn, const QBrush& brush)
    {
        const bool fills = brush.style() != Qt::NoBrush;
        const bool strokes = state->pen().style() != Qt::NoPen;
        if (drawn.isEmpty() || (!fills && !strokes))
            return;
        const QPainterPath path = state->transform().map(drawn);
        const QPointF place = path.elementAt(0);
        QString style = "fill:" + (fills ? cssColour(brush.color()) : QStringLiteral("none"));
        // It matters only for several loops, and would open holes where like shapes are joined.
        if (fills && path.fillRule() == Qt::OddEvenFill && relativeRoute(path).contains(u'm'))
            style += ";fill-rule:evenodd";
        if (fills &&
            !state->renderHints().testFlag(QPainter::Antialiasing)) // Squares must meet without seams.
            style += ";shape-rendering:crispEdges";
        shapes << SvgShape{"path", relativeRoute(path), place,
                           strokes ? style + strokeStyle(state->pen()) : style};
    }
};

} // namespace

double svgRounded(double pixels)
{
    return std::round(pixels * 10) / 10 + 0.0;
}

QString svgPath(const QPainterPath& path, const QPointF& origin)
{
    return path.isEmpty() ? QString()
                          : svgRoute({"path", relativeRoute(path), {}, {}}, path.elementAt(0) - origin);
}

QString svgRoute(const SvgShape& shape, const QPointF& at)
{
    return u'M' + svgNumber(at.x()) + u' ' + svgNumber(at.y()) + shape.body;
}

QString SvgShape::markup(const QString& attributes, const QPointF& at) const
{
    if (tag == u"path")
        return "<path " + attributes + " d=\"" + svgRoute(*this, at) + "\"/>";
    return u'<' + tag + u' ' + attributes + " transform=\"translate(" + svgNumber(at.x()) + u' ' +
           svgNumber(at.y()) + (turn == 0 ? QString() : ") rotate(" + svgNumber(turn)) + ")\"" + body;
}

QList<SvgShape> svgShapes(const QSizeF& size, const std::function<void(QPainter&)>& paint)
{
    ShapeEngine engine;
    EngineDevice device(engine, size.toSize());
    QPainter painter(&device);
    paint(painter);
    painter.end();
    return engine.shapes;
}

} // namespace wythoff
