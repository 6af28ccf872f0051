#include "classroom/handout/ShapeBook.h"

#include "common/paint/SvgShapes.h"

namespace wythoff {

namespace {

QList<SvgShape> shapesIn(const Theme& theme, const QSizeF& size, const Painting& painting)
{
    return painting ? svgShapes(size, [&](QPainter& painter) { painting(painter, theme); })
                    : QList<SvgShape>();
}

} // namespace

QList<ShapeBook::Placed> ShapeBook::record(const QSizeF& size, const Painting& painting)
{
    QList<SvgShape> dark;
    QList<Placed> placed;
    for (const SvgShape& shape : shapesIn(Theme::light(), size, painting)) {
        const QString key = shape.body + shape.style;
        if (!m_shapes.contains(key)) {
            if (dark.isEmpty()) // Most paintings have no new shape, and are spared this.
                dark = shapesIn(Theme::dark(), size, painting);
            const int style = m_styles.add({shape.style, dark.value(placed.size(), shape).style});
            m_definitions +=
                shape.markup(QStringLiteral("id=\"d%1\" class=\"s%2\"").arg(m_shapes.size()).arg(style), {});
            m_shapes.insert(key, static_cast<int>(m_shapes.size()));
        }
        placed << Placed{m_shapes[key], {svgRounded(shape.place.x()), svgRounded(shape.place.y())}};
    }
    return placed;
}

QString ShapeBook::backdrop(const QSizeF& size, const Painting& painting)
{
    const QList<SvgShape> light = shapesIn(Theme::light(), size, painting);
    const QList<SvgShape> dark = shapesIn(Theme::dark(), size, painting);
    QString markup;
    for (qsizetype index = 0; index < light.size(); ++index) {
        SvgShape shape = light[index];
        const int style = m_styles.add({shape.style, dark.value(index, shape).style});
        while (shape.tag == u"path" && index + 1 < light.size() && light[index + 1].style == shape.style) {
            ++index;
            shape.body += svgRoute(light[index], light[index].place);
        }
        markup += shape.markup(QStringLiteral("class=\"s%1\"").arg(style), shape.place);
    }
    return markup;
}

QJsonArray ShapeBook::placedShapes(const QSizeF& size, const Painting& painting)
{
    QJsonArray numbers;
    for (const Placed& each : record(size, painting))
        numbers << m_placed.add({each.shape, each.place.x(), each.place.y()});
    return numbers;
}

QString ShapeBook::markup(const QSizeF& size, const Painting& painting)
{
    QString uses;
    for (const Placed& each : record(size, painting))
        uses += QStringLiteral("<use href=\"#d%1\" x=\"%2\" y=\"%3\"/>")
                    .arg(QString::number(each.shape), QString::number(each.place.x()),
                         QString::number(each.place.y()));
    return uses;
}

int ShapeBook::addSpot(const PageSpot& spot)
{
    const QPointF centre = spot.area.boundingRect().center();
    const int area = m_outlines.add({svgPath(spot.area, centre)});
    return m_spots.add({spot.name, svgRounded(centre.x()), svgRounded(centre.y()), area,
                        spot.mark.isEmpty() ? area : m_outlines.add({svgPath(spot.mark, centre)})});
}

QString ShapeBook::styleSheet() const
{
    std::array<QString, 2> rules;
    for (int style = 0; style < m_styles.records().size(); ++style) {
        for (const int theme : {0, 1})
            rules.at(theme) +=
                QStringLiteral(".s%1{%2}").arg(style).arg(m_styles.records()[style][theme].toString());
    }
    return rules[0] + "@media screen and (prefers-color-scheme:dark){" + rules[1] + u'}';
}

QJsonObject ShapeBook::toJson() const
{
    return {{"placed", m_placed.records()}, {"outlines", m_outlines.records()}, {"spots", m_spots.records()}};
}

} // namespace wythoff
