#include "common/paint/Tikz.h"

#include "common/files/TableWriter.h"
#include "common/paint/EngineDevice.h"
#include "common/text/InputError.h"

#include <QCoreApplication>
#include <QPaintEngine>
#include <QPainterPath>
#include <QRegularExpression>

#include <cmath>
#include <utility>

namespace wythoff {

namespace {

constexpr double pointsPerPixel = 0.75;

QString tikzNumber(double value)
{
    return QString::number(std::round(value * 100) / 100 + 0.0, 'g', 7);
}

/// No value for text that must be drawn as outlines.
std::optional<QString> texOf(QString text)
{
    static const QRegularExpression invisible(QStringLiteral("\\p{Cf}"));
    static const QRegularExpression exponent(QStringLiteral("[⁰¹²³⁴-⁹]+"));
    static const QRegularExpression foreign(QStringLiteral("[^ -~À-ÏÑ-ÖØ-Ýß-ïñ-öø-ý¡¿·’“”…–]"));
    text = QString::fromStdString(latexText(text.remove(invisible).replace(QChar::Nbsp, u' ').toStdString()));
    for (auto match = exponent.match(text); match.hasMatch(); match = exponent.match(text))
        text.replace(match.capturedStart(), match.capturedLength(),
                     "$^{" + match.captured().normalized(QString::NormalizationForm_KC) + "}$");
    const std::array<std::pair<QChar, const char*>, 8> symbols{{{u'φ', "$\\varphi$"},
                                                                {u'−', "$-$"},
                                                                {u'×', "$\\times$"},
                                                                {u'ₖ', "$_k$"},
                                                                {u'≤', "$\\le$"},
                                                                {u'≥', "$\\ge$"},
                                                                {u'≠', "$\\ne$"},
                                                                {u'≈', "$\\approx$"}}};
    for (const std::pair<QChar, const char*>& symbol : symbols)
        text.replace(symbol.first, symbol.second);
    return text.contains(foreign) ? std::nullopt : std::optional(text);
}

/// Like the SVG generator, it ignores clipping.
class TikzEngine : public QPaintEngine {
public:
    TikzEngine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override
    {
        writeLine();
        return true;
    }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPath(const QPainterPath& path) override
    {
        QString route;
        QPointF start;
        for (int index = 0; index < path.elementCount(); ++index) {
            const QPainterPath::Element element = path.elementAt(index);
            const bool closes = index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
            if (element.isMoveTo())
                start = element;
            if (element.type == QPainterPath::CurveToDataElement)
                route += path.elementAt(index - 1).isCurveTo() ? " and " : "..";
            else
                route += element.isCurveTo() ? "..controls" : element.isLineTo() ? "--" : " ";
            route += at(element) + (closes && !element.isMoveTo() && start == element ? "--cycle" : "");
        }
        write(route, state->pen(), state->brush(),
              path.fillRule() == Qt::OddEvenFill && path.elementCount() > 5);
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QStringList corners;
        for (const QPointF& point : std::span(points, count))
            corners << at(point);
        if (mode != PolylineMode)
            corners << "cycle";
        write(corners.join("--"), state->pen(), mode == PolylineMode ? QBrush() : state->brush());
    }

    using QPaintEngine::drawRects;
    void drawRects(const QRectF* rects, int count) override
    {
        if (state->transform().isRotating()) {
            QPaintEngine::drawRects(rects, count);
            return;
        }
        for (const QRectF& rect : std::span(rects, count))
            write(at(rect.topLeft()) + "rectangle" + at(rect.bottomRight()), state->pen(), state->brush());
    }

    using QPaintEngine::drawEllipse;
    void drawEllipse(const QRectF& rect) override
    {
        write(at(rect.center()) + "ellipse(" + length(rect.width() / 2) + " and " +
                  length(rect.height() / 2) + u')',
              state->pen(), state->brush());
    }

    /// Qt hands over a line in pieces, one for each script. They are set as one, or TeX's widths would part
    /// them.
    void drawTextItem(const QPointF& origin, const QTextItem& item) override
    {
        if (!texOf(item.text()) || item.text().isEmpty()) {
            QPaintEngine::drawTextItem(origin, item);
            return;
        }
        const QLineF base = state->transform().map(QLineF(origin, origin + QPointF(item.width(), 0)));
        if (m_line && QLineF(m_line->base.p2(), base.p1()).length() < 1) {
            m_line->text += item.text();
            m_line->base.setP2(base.p2());
            return;
        }
        writeLine();
        const QString size = length(item.font().pixelSize());
        m_line = {item.text(), base,
                  QStringLiteral("text=%1,font=\\fontsize{%2}{%2}\\selectfont%3")
                      .arg(colourName(state->pen().color()), size, item.font().bold() ? "\\bfseries" : "")};
    }

    /// The figures hold pixels only in place of too many shapes.
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override
    {
        m_shapes += mostTikzShapes;
    }

    int shapes() const { return m_shapes; }
    const QString& body() const { return m_body; }

private:
    struct TextLine {
        QString text;
        QLineF base;
        QString options;
    };

    static QString coordinate(const QPointF& place)
    {
        return u'(' + tikzNumber(place.x()) + u',' + tikzNumber(place.y()) + u')';
    }

    QString at(const QPointF& point) const { return coordinate(state->transform().map(point)); }

    /// A label is centred where the screen's font would be, as the document's has other widths.
    void writeLine()
    {
        const std::optional<TextLine> line = std::exchange(m_line, std::nullopt);
        if (!line)
            return;
        const bool isSentence = line->text.size() > 24;
        m_body += QStringLiteral("\\node[anchor=%1,inner sep=0,rotate=%2,%3] at %4{%5};\n")
                      .arg(isSentence ? "base west" : "base", tikzNumber(line->base.angle()), line->options,
                           coordinate(isSentence ? line->base.p1() : line->base.center()),
                           texOf(line->text).value());
        ++m_shapes;
    }

    QString length(double pixels) const
    {
        return tikzNumber(pixels * std::sqrt(std::abs(state->transform().determinant())) * pointsPerPixel) +
               "bp";
    }

    QString colourName(const QColor& colour)
    {
        const QString hex = colour.name().mid(1).toUpper();
        if (!m_colours.contains(hex))
            m_body += "\\definecolor{w" + hex + "}{HTML}{" + hex + "}\n";
        m_colours.insert(hex);
        return u'w' + hex;
    }

    QStringList strokeOptions(const QPen& pen)
    {
        const double width = pen.widthF() > 0 ? pen.widthF() : 1;
        QStringList options{"draw=" + colourName(pen.color()), "line width=" + length(width)};
        if (pen.color().alpha() < 255)
            options << "draw opacity=" + tikzNumber(pen.color().alphaF());
        if (pen.capStyle() == Qt::RoundCap)
            options << "line cap=round";
        if (pen.joinStyle() == Qt::RoundJoin)
            options << "line join=round";
        QString dashes;
        for (qsizetype index = 0; index < pen.dashPattern().size(); ++index)
            dashes += (index % 2 == 0 ? " on " : " off ") + length(pen.dashPattern().at(index) * width);
        return dashes.isEmpty() ? options : options << "dash pattern=" + dashes.trimmed();
    }

    void write(const QString& route, const QPen& pen, const QBrush& brush, bool isEvenOdd = false)
    {
        writeLine();
        QStringList options;
        if (brush.style() != Qt::NoBrush && brush.color().alpha() > 0) {
            options << "fill=" + colourName(brush.color());
            if (brush.color().alpha() < 255)
                options << "fill opacity=" + tikzNumber(brush.color().alphaF());
            if (isEvenOdd)
                options << "even odd rule";
        }
        if (pen.style() != Qt::NoPen && pen.color().alpha() > 0)
            options << strokeOptions(pen);
        if (!options.isEmpty() && !route.isEmpty() && ++m_shapes <= mostTikzShapes)
            m_body += "\\path[" + options.join(u',') + u']' + route + ";\n";
    }

    QString m_body;
    std::optional<TextLine> m_line;
    QSet<QString> m_colours;
    int m_shapes = 0;
};

} // namespace

QByteArray toTikz(const Figure& figure)
{
    TikzEngine engine;
    EngineDevice device(engine, figure.size.toSize());
    QPainter painter(&device);
    figure.paint(painter, 0);
    painter.end();
    if (engine.shapes() > mostTikzShapes)
        throw InputError(QCoreApplication::translate(
                             "FigureWords", "The figure has more than %1 shapes, which is too many for TeX. "
                                            "Save it as PDF, or choose a smaller range.")
                             .arg(mostTikzShapes));
    return QStringLiteral("% Needs \\usepackage{tikz}.\n\\begin{tikzpicture}[x=%1bp,y=-%1bp]\n"
                          "\\clip(0,0)rectangle(%2,%3);\n%4\\end{tikzpicture}\n")
        .arg(tikzNumber(pointsPerPixel), tikzNumber(figure.size.width()), tikzNumber(figure.size.height()),
             engine.body())
        .toUtf8();
}

} // namespace wythoff
