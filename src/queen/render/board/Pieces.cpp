#include "queen/render/board/Pieces.h"

#include "common/paint/Shapes.h"
#include "queen/render/Clouds.h"

namespace wythoff {

namespace {

std::optional<int> badgeOf(const BoardFrame& frame, int queen)
{
    const Snapshot& snapshot = frame.snapshot;
    const Square& square = snapshot.position.queens[queen];
    if (showsGrundyNumbers(frame) && snapshot.grundy->covers(square) &&
        snapshot.grundy->at(square) != GrundyTable::none)
        return snapshot.grundy->at(square);
    return snapshot.position.queens.size() > 1 ? std::optional(queen + 1) : std::nullopt;
}

} // namespace

void Piece::paint(QPainter& painter, const QPointF& at) const
{
    if (kind == Kind::Pawn) {
        drawPawn(painter, at, size, theme.warning, theme.surface);
        return;
    }
    drawQueen(painter, at, sharesSquare ? size * 0.7 : size, side ? theme.side(*side) : theme.text,
              theme.surface);
    if (!number)
        return;
    const QPointF badge = at + QPointF(0.3, 0.3) * size;
    drawDisc(painter, badge, size * 0.42, isActive ? theme.accent : theme.mutedText);
    const QString text = QString::number(*number);
    painter.setPen(theme.onAccent);
    painter.setFont(Look::fontOfSize(size * std::min(0.3, 0.5 / static_cast<double>(text.size())), true));
    drawCentredText(painter, badge, text);
}

std::vector<Piece> queensOn(const BoardFrame& frame)
{
    const std::vector<Square>& queens = frame.snapshot.position.queens;
    const double size = std::max(frame.viewport.unit() * 0.96, 24 * frame.look.scale());
    const Region region = frame.viewport.visible();
    std::vector<Piece> pieces;
    for (int queen = 0; queen < std::ssize(queens) && frame.snapshot.draws(Layer::Queens); ++queen) {
        const bool lifted = queen == frame.pointer.liftedQueen;
        const auto sharing = static_cast<double>(std::count(queens.begin(), queens.end(), queens[queen]));
        const auto before =
            static_cast<double>(std::count(queens.begin(), queens.begin() + queen, queens[queen]));
        const QPointF fan((before - (sharing - 1) / 2) * size * 0.45 / std::max(1.0, sharing - 1), 0);
        pieces.push_back(
            {.centre = lifted ? frame.pointer.liftedAt : frame.viewport.centreOf(queens[queen]) + fan,
             .size = size,
             .theme = frame.look.theme,
             .isInSight = lifted || region.contains(queens[queen]),
             .sharesSquare = sharing > 1,
             .number = badgeOf(frame, queen),
             .isActive = queen == frame.snapshot.activeQueen,
             .side = frame.snapshot.side});
    }
    return pieces;
}

std::vector<Piece> pawnsOn(const BoardFrame& frame)
{
    const double size = std::max(frame.viewport.unit() * 0.96, 16 * frame.look.scale());
    std::vector<Piece> pieces;
    for (const QPointF& point : cloudOf(frame.snapshot.position.pawns, frame.viewport).points)
        pieces.push_back({Piece::Kind::Pawn, point, size, frame.look.theme});
    return pieces;
}

} // namespace wythoff
