#include "gallery/render/BoardPicture.h"

#include "common/paint/Shapes.h"
#include "gallery/render/TreeLayout.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

/// Trees in rows, with plus signs between them.
class SumPicture : public BoardPicture {
public:
    SumPicture(BoardScene shown, const QRectF& bounds, const Look& look)
        : BoardPicture(std::move(shown), look), m_sum(std::get<Sum>(scene().board))
    {
        const QRectF room = bounds.adjusted(6, 6, -6, -6);
        int rows = 1;
        // Deep moves give way to type that can be read.
        for (int deepest = 5; deepest >= 1 && m_unit < look.textSize; --deepest) {
            m_trees.clear();
            for (const std::shared_ptr<const Tree>& term : m_sum.terms)
                m_trees.push_back(TreeLayout::of(*term, deepest));
            for (int tried = 1; tried <= std::min(m_sum.termCount(), 6); ++tried) {
                const QSizeF size = arrange(tried).size();
                if (const double unit = std::min(
                        {room.width() / size.width(), room.height() / size.height(), 2.2 * look.textSize});
                    unit > m_unit * 1.15) {
                    m_unit = unit;
                    rows = tried;
                }
            }
        }
        m_origin = room.center() - arrange(rows).center() * m_unit;
        for (int term = 0; term < m_sum.termCount(); ++term)
            m_boxes.push_back(boxOf(term, m_trees[term].nodes[0]));
        for (int term = 0; term < m_sum.termCount(); ++term) {
            for (const TreeLayout::Node& node : m_trees[term].nodes) {
                if (node.level == 1)
                    m_boxes.push_back(boxOf(term, node));
            }
        }
        for (int spot = 0; spot < std::ssize(m_boxes); ++spot)
            addSpot({spot}, rounded(m_boxes[spot]));
    }

private:
    static constexpr double plusWidth = 2.4;

    /// Places the trees' tops, and returns the bounds of all.
    QRectF arrange(int rows)
    {
        const int perRow = (m_sum.termCount() + rows - 1) / rows;
        QRectF all;
        QPointF next;
        m_tops.clear();
        for (const TreeLayout& tree : m_trees) {
            if (!m_tops.empty() && std::ssize(m_tops) % perRow == 0)
                next = {plusWidth, all.bottom() + 2.5};
            m_tops.push_back(next - QPointF(tree.bounds.left(), 0));
            all |= tree.bounds.translated(m_tops.back());
            next.rx() += tree.bounds.width() + plusWidth;
        }
        return all;
    }

    QPointF pixelOf(int term, const QPointF& point) const
    {
        return m_origin + (m_tops[term] + point) * m_unit;
    }
    QRectF boxOf(int term, const TreeLayout::Node& node) const
    {
        return {pixelOf(term, node.box.topLeft()), node.box.size() * m_unit};
    }

    static QPainterPath rounded(const QRectF& box)
    {
        QPainterPath shape;
        shape.addRoundedRect(box, box.height() * 0.3, box.height() * 0.3);
        return shape;
    }

    QPainterPath shapeOf(const Pick& pick) const override
    {
        return rounded(m_boxes[pick.spot] + QMarginsF(1, 1, 1, 1) * m_unit * 0.15);
    }

    void paintBoard(QPainter& painter) const override
    {
        const int moved =
            scene().earlier
                ? std::get<Sum>(*scene().earlier).branchAt(scene().played.back().move[0].spot)->term
                : -1;
        for (int term = 0; term < m_sum.termCount(); ++term) {
            const TreeLayout& tree = m_trees[term];
            if (term > 0) {
                const bool beginsRow = m_tops[term].y() != m_tops[term - 1].y();
                const double after =
                    beginsRow ? m_boxes[term].left() - plusWidth * m_unit : m_boxes[term - 1].right();
                drawFittedText(painter, {(after + m_boxes[term].left()) / 2, m_boxes[term].center().y()},
                               QStringLiteral("+"), 1.6 * m_unit, plusWidth * m_unit, theme().mutedText);
            }
            for (const TreeLayout::Node& node : std::span(tree.nodes).subspan(1)) {
                painter.setPen(QPen(theme().side(indexOf(node.side)),
                                    m_unit * (node.level == 1 ? 0.14 : 0.08),
                                    node.side == Side::Left ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
                painter.drawLine(boxOf(term, tree.nodes[node.parent]).center(), boxOf(term, node).center());
            }
            for (const TreeLayout::Node& node : tree.nodes)
                paintNode(painter, boxOf(term, node), node, term == moved);
        }
    }

    void paintNode(QPainter& painter, const QRectF& box, const TreeLayout::Node& node, bool hasMoved) const
    {
        const QColor colour = node.level == 0   ? theme().text
                              : node.level == 1 ? theme().side(indexOf(node.side))
                                                : theme().mutedText;
        const bool isOffered = node.level == 1 && node.side == scene().mover && !scene().openSpots.empty();
        painter.setPen(node.level > 1 ? Qt::NoPen : QPen(colour, m_unit * (isOffered ? 0.16 : 0.07)));
        painter.setBrush(node.label.isEmpty() ? colour
                         : node.level == 0 && hasMoved
                             ? theme().trail
                             : blend(theme().surface, colour, isOffered ? 0.18 : 0));
        painter.drawPath(rounded(box));
        drawFittedText(painter, box.center(), node.label, TreeLayout::textSize(node.level) * m_unit,
                       box.width(), node.level > 1 ? colour : theme().text, node.level == 0);
        for (int dot = 1; node.isCut && dot <= 3; ++dot)
            drawDisc(painter, {box.center().x(), box.bottom() + 0.32 * dot * m_unit}, 0.14 * m_unit,
                     theme().mutedText);
    }

    const Sum& m_sum;
    std::vector<TreeLayout> m_trees;
    std::vector<QPointF> m_tops;
    /// By spot.
    std::vector<QRectF> m_boxes;
    double m_unit = 0;
    QPointF m_origin;
};

} // namespace

std::unique_ptr<BoardPicture> sumPicture(BoardScene scene, const QRectF& bounds, const Look& look)
{
    return std::make_unique<SumPicture>(std::move(scene), bounds, look);
}

} // namespace wythoff::gallery
