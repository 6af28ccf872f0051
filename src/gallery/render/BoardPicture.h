#pragma once

#include "common/paint/Figure.h"
#include "gallery/boards/BoardScene.h"

#include <QPainterPath>
#include <memory>

namespace wythoff::gallery {

/// A board laid out in pixels: for the screen, for export, and for finding what was clicked.
class BoardPicture {
public:
    struct Spot {
        Pick pick;
        QPainterPath area;
    };

    /// What is on its way just now.
    struct Motion {
        /// How far the last move has got, from 0 to 1.
        double arrived = 1;
        /// What the user drags, and how far from its place.
        std::optional<Pick> carried = {};
        QPointF offset = {};
    };

    static std::unique_ptr<BoardPicture> of(BoardScene scene, const QRectF& bounds, const Look& look);
    virtual ~BoardPicture() = default;

    void paint(QPainter& painter) const;
    /// What the last move adds to the picture for good: a domino, a link's change, a coin in a purse.
    virtual void paintTrace(QPainter& /*painter*/) const {}
    /// Whether the start's picture with those traces shows any position.
    virtual bool showsMovesByTraces() const { return false; }
    /// What the pick takes or changes. Empty if it is out of sight.
    virtual QPainterPath shapeOf(const Pick& pick) const = 0;
    void setMotion(const Motion& motion) { m_motion = motion; }
    /// Whether its pieces slide when they move.
    virtual bool hasMotion() const { return false; }
    virtual bool canCarry(const Pick& /*pick*/) const { return false; }
    /// Around all its spots.
    virtual QRectF frame() const;
    /// In the mover's colour.
    void shade(QPainter& painter, const Move& picks, double strength) const;
    void outline(QPainter& painter, const Move& picks, const QPen& pen) const;
    const std::vector<Spot>& spots() const { return m_spots; }
    /// The index of the spot, or −1.
    int spotAt(const QPointF& point) const;

    // Of a network: the index of the dot, or −1; and the point as a place in the unit square.
    virtual int dotAt(const QPointF& /*point*/) const { return -1; }
    virtual QPointF placeAt(const QPointF& point) const { return point; }

protected:
    BoardPicture(BoardScene scene, const Look& look) : m_scene(std::move(scene)), m_look(look) {}

    const BoardScene& scene() const { return m_scene; }
    const Motion& motion() const { return m_motion; }
    /// How far the user has dragged that spot's piece.
    QPointF offsetOf(int spot) const
    {
        return m_motion.carried && m_motion.carried->spot == spot ? m_motion.offset : QPointF();
    }
    const Look& look() const { return m_look; }
    const Theme& theme() const { return m_look.theme; }
    bool isOnPaper() const { return theme() == Theme::print(); }
    void addSpot(const Pick& pick, const QPainterPath& area) { m_spots.push_back({pick, area}); }
    QColor tintColour(int index) const;
    bool isOpen(int spot) const;
    bool isLastMove(int spot) const
    {
        return !m_scene.played.empty() && touches(m_scene.played.back().move, spot);
    }
    /// As large as fits the width, up to that size.
    static void drawFittedText(QPainter& painter, const QPointF& centre, const QString& text, double size,
                               double width, const QColor& colour, bool bold = false);
    /// It is at most `widest` times as wide as its size.
    void drawBadge(QPainter& painter, const QPointF& centre, double size, const Overlay::Tint& tint,
                   double widest = 2.4) const;

private:
    virtual void paintBoard(QPainter& painter) const = 0;
    /// Over the marks of a move, so that they stay legible.
    virtual void paintLabels(QPainter& /*painter*/) const {}

    void paintDrawings(QPainter& painter) const;

    BoardScene m_scene;
    Motion m_motion;
    Look m_look;
    std::vector<Spot> m_spots;
};

// Each is defined in the file of its name.
std::unique_ptr<BoardPicture> gridPicture(BoardScene scene, const QRectF& bounds, const Look& look);
std::unique_ptr<BoardPicture> heapsPicture(BoardScene scene, const QRectF& bounds, const Look& look);
std::unique_ptr<BoardPicture> coinsPicture(BoardScene scene, const QRectF& bounds, const Look& look);
std::unique_ptr<BoardPicture> networkPicture(BoardScene scene, const QRectF& bounds, const Look& look);
std::unique_ptr<BoardPicture> cakesPicture(BoardScene scene, const QRectF& bounds, const Look& look);
std::unique_ptr<BoardPicture> sumPicture(BoardScene scene, const QRectF& bounds, const Look& look);

/// As high as suits the board.
QSizeF boardSize(const Board& board, double width);
Figure boardFigure(const QString& title, const BoardScene& scene, double width, const Look& look);

} // namespace wythoff::gallery
