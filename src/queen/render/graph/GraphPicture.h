#pragma once

#include "common/paint/Look.h"
#include "queen/solver/analysis/GraphOutline.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace wythoff {

/// The move graph laid out in a rectangle. Cold nodes are round and filled, hot ones square and open, and
/// winning moves are heavy.
class GraphPicture {
    Q_DECLARE_TR_FUNCTIONS(GraphPicture)

public:
    enum class Style {
        /// Whole while that can be read.
        Automatic,
        /// Every node at its place on the board, where the outline has them all.
        Whole,
        /// The best line from top to bottom, with the other moves folded.
        Strategy,
    };

    GraphPicture(const GraphOutline& outline, Style style, const QRectF& rect, const Look& look);

    void paint(QPainter& painter, const std::optional<Square>& selection) const;
    std::optional<Square> squareAt(const QPointF& point) const;

    /// "3 moves remain under best play. 12 of the 19 turns …"
    static QString summary(const GraphOutline& outline);

private:
    struct Node {
        QRectF rect;
        QString label;
        Heat heat;
        /// None for a fold.
        std::optional<Square> square = {};
        bool isRoot = false;
    };
    struct Edge {
        QPainterPath path;
        bool wins;
    };

    void layOutWhole(const GraphOutline& outline, const QRectF& rect);
    void layOutStrategy(const GraphOutline& outline, const QRectF& rect);
    std::vector<Node> tierNodes(const GraphOutline& outline, std::size_t tier, double width) const;
    QSizeF sizeFor(const QString& label) const;
    void paintNode(QPainter& painter, const Node& node) const;

    Look m_look;
    double m_textSize;
    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
};

} // namespace wythoff
