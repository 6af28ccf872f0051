#include "queen/ui/cards/DiagramView.h"

#include "common/paint/Shapes.h"
#include "queen/render/board/MoveDiagram.h"
#include "queen/text/FormulaText.h"

#include <QMouseEvent>

namespace wythoff {

DiagramView::DiagramView(const Preferences& preferences) : m_preferences(preferences)
{
    setAccessibleName(tr("Diagram of the moves"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&preferences, &Preferences::lookChanged, this, &QWidget::updateGeometry);
}

QSize DiagramView::sizeHint() const
{
    return QSize(1, 1) * MoveDiagram::side * (m_editable ? 22 : 17);
}

void DiagramView::setVariant(const Variant& variant)
{
    m_variant = variant;
    m_editable = variant.family().hasDrawnMoves || variant.family().hasFormula;
    setFocusPolicy(m_editable ? Qt::TabFocus : Qt::NoFocus);
    setCursor(m_editable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    updateGeometry();
    announce();
}

void DiagramView::announce()
{
    setAccessibleDescription(m_editable ? tr("Cursor on the move %1/%2. The rule is %3.")
                                              .arg(m_cursor.dx)
                                              .arg(m_cursor.dy)
                                              .arg(m_variant.name())
                                        : m_variant.summary());
    update();
}

void DiagramView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_preferences.look().theme;
    const MoveDiagram diagram(rect());
    QPainter painter(this);
    diagram.paint(painter, m_variant.rules().movement, theme);
    const auto mark = [&](const std::vector<Step>& steps, bool slides) {
        for (const Step step : steps) {
            for (const Step move : {step, step.mirrored()}) {
                const QRectF square = diagram.rectOf(move);
                const QPointF along =
                    QPointF(-move.dx, move.dy) / std::hypot(move.dx, move.dy) * square.width() * 0.36;
                if (slides)
                    drawArrowHead(painter, square.center() + along, along, square.width() * 0.8,
                                  theme.accent);
                else
                    drawRing(painter, square.center(), square.width() * 0.68, QPen(theme.second, 2.5));
            }
        }
    };
    mark(m_variant.arguments().slides, true);
    mark(m_variant.arguments().leaps, false);
    if (hasFocus()) {
        painter.setPen(QPen(theme.text, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(diagram.rectOf(m_cursor).adjusted(1, 1, -1, -1));
    }
}

void DiagramView::cycle(Step move)
{
    if (!m_editable || move.isZero())
        return;
    Arguments arguments = m_variant.arguments();
    if (!arguments.formula.isEmpty()) {
        arguments.formula = withMoveToggled(arguments.formula, MoveDiagram::formulaSquare, move);
        emit edited(arguments);
        return;
    }
    if (move.dx > move.dy)
        move = move.mirrored();
    if (move.dx == 0 && arguments.hasRook) {
        arguments.hasRook = false;
        std::erase_if(arguments.slides, [](Step step) { return step.dx == 0; });
        std::erase_if(arguments.leaps, [](Step step) { return step.dx == 0; });
    } else if (move == Step{0, 1} && std::erase(arguments.leaps, move) > 0) {
        arguments.hasRook = true; // The slide by one square is the rook's.
    } else if (move == Step{0, 1} || std::erase(arguments.slides, move) > 0) {
        arguments.leaps.push_back(move);
    } else if (std::erase(arguments.leaps, move) == 0) {
        arguments.slides.push_back(move);
    }
    emit edited(arguments);
}

void DiagramView::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<Step> move = MoveDiagram(rect()).moveAt(event->position()))
        cycle(*move);
}

void DiagramView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        cycle(m_cursor);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        m_cursor.dx = std::clamp(m_cursor.dx + (key == Qt::Key_Left ? 1 : -1), 0, MoveDiagram::side - 1);
    } else if (key == Qt::Key_Down || key == Qt::Key_Up) {
        m_cursor.dy = std::clamp(m_cursor.dy + (key == Qt::Key_Down ? 1 : -1), 0, MoveDiagram::side - 1);
    } else {
        QWidget::keyPressEvent(event);
    }
    announce();
}

} // namespace wythoff
