#include "queen/render/graph/GraphPicture.h"

#include "common/paint/Shapes.h"
#include "queen/solver/analysis/GameGraph.h"
#include "queen/text/MoveText.h"
#include "queen/text/SquareText.h"

#include <cmath>

namespace wythoff {
namespace {

/// From rim to rim, bowed to one side by `bow` so as to pass the nodes between.
QPainterPath arcBetween(const QPointF& from, const QPointF& to, double radius, double bow)
{
    const QLineF line(from, to);
    const QPointF control = line.center() + QPointF(-line.dy(), line.dx()) / line.length() * bow;
    const auto rim = [&](const QPointF& centre) {
        return centre + (control - centre) * radius / QLineF(centre, control).length();
    };
    QPainterPath path(rim(from));
    path.quadTo(control, rim(to));
    return path;
}

QPainterPath dropBetween(const QRectF& from, const QRectF& to)
{
    const QPointF start(from.center().x(), from.bottom());
    const QPointF end(to.center().x(), to.top());
    const double height = end.y() - start.y();
    QPainterPath path(start);
    path.cubicTo(start + QPointF(0, height * 0.5), end - QPointF(0, height * 1.1), end);
    return path;
}

} // namespace

GraphPicture::GraphPicture(const GraphOutline& outline, Style style, const QRectF& rect, const Look& look)
    : m_look(look), m_textSize(look.textSize * 0.95)
{
    const bool whole = style == Style::Whole || (style == Style::Automatic && outline.nodes.size() <= 30);
    if (whole && !outline.nodes.empty())
        layOutWhole(outline, rect);
    else
        layOutStrategy(outline, rect);
}

void GraphPicture::layOutWhole(const GraphOutline& outline, const QRectF& rect)
{
    const Cell root = toCell(outline.nodes.front().position.queen());
    const double columns = static_cast<double>(root.x) + 1.3;
    const double rows = static_cast<double>(root.y) + 1.3;
    const double widest = 170 * m_look.scale();
    const QSizeF pitch(std::min(rect.width() / columns, widest), std::min(rect.height() / rows, widest));
    const double radius = std::min({pitch.width() * 0.32, pitch.height() * 0.32, 26 * m_look.scale()});
    m_textSize = std::min(m_textSize * 1.4, radius * (std::max(root.x, root.y) > 9 ? 0.62 : 0.85));
    for (const GraphOutline::Node& node : outline.nodes) {
        const Cell cell = toCell(node.position.queen());
        QRectF box(0, 0, 2 * radius, 2 * radius);
        box.moveCenter(rect.center() + QPointF(static_cast<double>(2 * cell.x - root.x) * pitch.width(),
                                               static_cast<double>(root.y - 2 * cell.y) * pitch.height()) /
                                           2);
        m_nodes.push_back({box, leftToRight(QStringLiteral("%1,%2").arg(cell.x).arg(cell.y)), node.heat,
                           cell.square(), m_nodes.empty()});
    }
    for (const GraphOutline::Edge& edge : outline.edges) {
        const Square& from = *m_nodes[edge.from].square;
        const Square& to = *m_nodes[edge.to].square;
        const double steps = scaledToDouble(gcd(from.x - to.x, from.y - to.y), 0);
        const double bow = steps > 1 ? radius * (2.3 + 0.75 * std::sqrt(steps - 2) + 0.2 * (steps - 2)) : 0;
        m_edges.push_back({arcBetween(m_nodes[edge.from].rect.center(), m_nodes[edge.to].rect.center(),
                                      radius * 1.12, from.x == to.x ? -bow : bow),
                           edge.wins});
    }
}

QSizeF GraphPicture::sizeFor(const QString& label) const
{
    return {QFontMetricsF(Look::fontOfSize(m_textSize, true)).horizontalAdvance(label) + m_textSize * 1.1,
            m_textSize * 1.7};
}

/// Folds options until the row fits.
std::vector<GraphPicture::Node> GraphPicture::tierNodes(const GraphOutline& outline, std::size_t tier,
                                                        double width) const
{
    const GraphOutline::Tier& options = outline.tiers[tier];
    for (std::size_t shown = options.nodes.size();; --shown) {
        std::vector<Node> nodes;
        for (std::size_t index = 0; index < shown; ++index) {
            const Position& position = options.nodes[index].position;
            const Square square =
                tier == 0 ? position.queen()
                          : moveBetween(outline.tiers[tier - 1].nodes.front().position, position).to;
            nodes.push_back({{}, queensText(position), options.nodes[index].heat, square, tier == 0});
        }
        const int dropped = static_cast<int>(options.nodes.size() - shown);
        const QString folded = shortText(BigInt(options.folded + dropped));
        if (options.folded + dropped > 0)
            nodes.push_back(
                {{},
                 (options.foldedCold + dropped == 0 ? tr("%1 more hot") : tr("%1 more")).arg(folded),
                 Heat::Unknown});
        double left = 0;
        for (Node& node : nodes) {
            node.rect = QRectF({left, 0}, sizeFor(node.label));
            left = node.rect.right() + m_textSize * 0.6;
        }
        if (nodes.back().rect.right() <= width || shown == 1)
            return nodes;
    }
}

void GraphPicture::layOutStrategy(const GraphOutline& outline, const QRectF& rect)
{
    // A short line on a large pane gets larger type.
    m_textSize *= std::clamp(rect.height() / (4.2 * m_textSize * static_cast<double>(outline.tiers.size())),
                             1.0, std::clamp(rect.width() / (30 * m_textSize), 1.0, 1.7));
    const double width = rect.width() - 2 * m_textSize;
    double widest = 0;
    for (int round = 0; round < 2; ++round) { // Long numbers get smaller type.
        m_textSize = widest > width ? std::max(7.0, m_textSize * width / widest * 0.97) : m_textSize;
        widest = 0;
        for (std::size_t tier = 0; tier < outline.tiers.size(); ++tier)
            widest = std::max(widest, tierNodes(outline, tier, width).back().rect.right());
    }
    const auto rowsThatFit =
        static_cast<std::size_t>(std::max(3.0, (rect.height() + m_textSize) / (m_textSize * 3.05)));
    const bool complete = outline.reachesEnd && outline.tiers.size() <= rowsThatFit;
    const std::size_t tiers =
        complete ? outline.tiers.size() : std::min(outline.tiers.size(), rowsThatFit - 1);
    const auto rows = static_cast<double>(complete ? tiers : tiers + 1);
    const double pitch =
        std::min((rect.height() - m_textSize * 2.4) / std::max(1.0, rows - 1), m_textSize * 5.5);
    const double firstWidth = tierNodes(outline, 0, width).front().rect.width();
    QPointF origin(rect.center().x() - widest / 2,
                   rect.center().y() - (pitch * (rows - 1) + m_textSize * 1.7) / 2);

    Node parent{};
    for (std::size_t tier = 0; tier < tiers; ++tier, origin.ry() += pitch) {
        std::vector<Node> nodes = tierNodes(outline, tier, width);
        const double indent =
            std::max(0.0, firstWidth - nodes.front().rect.width()) / 2; // Keeps the best line straight.
        for (Node& node : nodes) {
            node.rect.translate(origin + QPointF(indent, 0));
            if (tier > 0)
                m_edges.push_back({dropBetween(parent.rect, node.rect), node.heat == Heat::Cold});
            m_nodes.push_back(node);
        }
        parent = nodes.front();
    }
    if (complete || parent.heat == Heat::Unknown)
        return;
    const QString label =
        outline.movesLeft
            ? tr("… %1 to go")
                  .arg(shortText(BigInt(*outline.movesLeft - big(static_cast<std::int64_t>(tiers) - 1))))
            : tr("… and so on");
    QRectF rest(origin, sizeFor(label));
    rest.moveLeft(std::max(rect.left() + 2, parent.rect.center().x() - rest.width() / 2));
    m_edges.push_back({dropBetween(parent.rect, rest), false});
    m_nodes.push_back({rest, label, Heat::Unknown});
}

void GraphPicture::paintNode(QPainter& painter, const Node& node) const
{
    const Theme& theme = m_look.theme;
    const bool cold = node.heat == Heat::Cold;
    const double corner = cold ? node.rect.height() / 2 : 4 * m_look.scale();
    if (node.isRoot) {
        const double halo = 4 * m_look.scale();
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.trail);
        painter.drawRoundedRect(node.rect.adjusted(-halo, -halo, halo, halo), corner + halo, corner + halo);
    }
    painter.setPen(QPen(cold ? theme.cold : theme.mutedText, m_look.scale(),
                        node.square ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(cold ? theme.cold : theme.surface);
    painter.drawRoundedRect(node.rect, corner, corner);
    painter.setPen(cold ? theme.surface : node.square ? theme.text : theme.mutedText);
    painter.setFont(Look::fontOfSize(m_textSize, cold));
    drawCentredText(painter, node.rect.center(), node.label);
}

void GraphPicture::paint(QPainter& painter, const std::optional<Square>& selection) const
{
    const Theme& theme = m_look.theme;
    const double scale = m_look.scale();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool wins : {false, true}) {
        const QColor colour =
            wins ? theme.upperBeam : blend(theme.surface, theme.mutedText, m_edges.size() > 150 ? 0.3 : 0.5);
        for (const Edge& edge : m_edges) {
            if (edge.wins != wins)
                continue;
            painter.strokePath(edge.path, QPen(colour, (wins ? 2 : 0.9) * scale, Qt::SolidLine, Qt::FlatCap));
            const QPointF tip = edge.path.pointAtPercent(1);
            const QPointF direction = tip - edge.path.pointAtPercent(0.97);
            drawArrowHead(painter, tip + direction / QLineF({}, direction).length(), direction,
                          (wins ? 8.5 : 5.5) * scale, colour);
        }
    }
    for (const Node& node : m_nodes) {
        paintNode(painter, node);
        if (node.square && node.square == selection) {
            painter.setPen(QPen(theme.accent, 2.5 * scale));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(node.rect.adjusted(-4, -4, 4, 4), 6, 6);
        }
    }
}

std::optional<Square> GraphPicture::squareAt(const QPointF& point) const
{
    const auto node = std::find_if(m_nodes.begin(), m_nodes.end(),
                                   [&](const Node& each) { return each.rect.contains(point); });
    return node == m_nodes.end() ? std::nullopt : node->square;
}

QString GraphPicture::summary(const GraphOutline& outline)
{
    QStringList sentences;
    if (outline.movesLeft)
        sentences << tr("Moves left under best play: %1.").arg(shortText(*outline.movesLeft));
    if (outline.census)
        sentences << tr("Real decisions, where some move wins and some loses: %1 of the graph’s %2 turns.")
                         .arg(outline.census->decisions)
                         .arg(outline.census->turns);
    else
        sentences << (outline.movesLeft
                          ? tr("The graph is too large to count its real decisions.")
                          : tr("The graph is too large to count the moves left or its real decisions."));
    return sentences.join(u' ');
}

} // namespace wythoff
