#pragma once

#include "queen/render/board/BoardPainter.h"

namespace wythoff {

/// A queen or a pawn, in pixels.
struct Piece {
    enum class Kind { Queen, Pawn };

    void paint(QPainter& painter, const QPointF& at) const;

    Kind kind = Kind::Queen;
    QPointF centre = {};
    double size = 0;
    Theme theme = {};
    bool isInSight = true;
    /// It is drawn smaller, beside the others.
    bool sharesSquare = false;
    /// On a badge: the Grundy value that she covers, or else, among several queens, her number from 1.
    std::optional<int> number = {};
    bool isActive = false;
    /// In a match the queen wears the colour of the side to move.
    std::optional<int> side = {};
};

/// One for each queen, in order; none while their layer is off.
std::vector<Piece> queensOn(const BoardFrame& frame);
/// Those in sight.
std::vector<Piece> pawnsOn(const BoardFrame& frame);

} // namespace wythoff
