#include "queen/ui/board/BoardInput.h"

#include "common/widgets/ZoomGestures.h"
#include "queen/ui/board/BoardView.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace wythoff {

BoardInput::BoardInput(BoardView& board, Workspace& workspace) : m_board(board), m_workspace(workspace)
{
    board.installEventFilter(this);
    board.viewport()->installEventFilter(this);
    board.viewport()->setMouseTracking(true);
    board.viewport()->grabGesture(Qt::PinchGesture);
}

bool BoardInput::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != &m_board)
        return pointerEvent(*event);
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            m_board.moveCursor(m_board.cursor());
    }
    return event->type() == QEvent::KeyPress && key(*static_cast<QKeyEvent*>(event));
}

bool BoardInput::pointerEvent(QEvent& event)
{
    if (const std::optional<ZoomRequest> zoom = zoomRequestOf(event)) {
        if (m_gesture == Gesture::Click) // The first finger of a pinch is no click.
            m_gesture = Gesture::None;
        m_board.navigate([&](Viewport& viewport) {
            viewport.zoomAbout(m_board.mapFromGlobal(zoom->about), zoom->factor);
        });
        return true;
    }
    BoardPointer pointer = m_board.pointer();
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseMove:
        drag(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Leave:
        pointer.hovered.reset();
        m_board.setPointer(pointer);
        return false;
    case QEvent::ToolTip:
        if (pointer.hovered && m_workspace.stage().draws(Layer::Grundy))
            QToolTip::showText(static_cast<QHelpEvent&>(event).globalPos(),
                               m_board.describe(*pointer.hovered).replace(". ", ".\n"), &m_board);
        return true;
    default:
        return false;
    }
}

int BoardInput::queenAt(const QPointF& point) const
{
    const Snapshot& snapshot = m_workspace.snapshot();
    const double reach = std::max(m_board.shown().unit() / 2, 10.0);
    int found = -1;
    for (int queen = 0; queen < std::ssize(snapshot.position.queens) && snapshot.draws(Layer::Queens);
         ++queen) {
        const QPointF offset = m_board.shown().centreOf(snapshot.position.queens[queen]) - point;
        if (std::abs(offset.x()) <= reach && std::abs(offset.y()) <= reach && found != snapshot.activeQueen)
            found = queen;
    }
    return found;
}

// Where squares are too small to aim at, a click near a ring or a ray means that move.
Square BoardInput::targetAt(const QPointF& point, int queen) const
{
    const Viewport& viewport = m_board.shown();
    Square clicked = viewport.squareAt(point);
    const Snapshot& snapshot = m_workspace.snapshot();
    if (viewport.unit() >= 4 || snapshot.staging.mode != Mode::Play ||
        m_workspace.tool() != Workspace::Tool::None || queen != snapshot.activeQueen)
        return clicked;
    Square best = clicked;
    double leastDistance = 7;
    const auto consider = [&](const Square& square, double bonus) {
        if (const double distance = QLineF(viewport.centreOf(square), point).length();
            distance < 7 && distance - bonus < leastDistance) {
            best = square;
            leastDistance = distance - bonus;
        }
    };
    for (const Square& win : snapshot.draws(Layer::Verdicts) ? snapshot.wins : std::vector<Square>())
        consider(win, 100);
    for (const Ray& ray : snapshot.targets) {
        const BigInt index = ray.step.dx != 0   ? BigInt((ray.first.x - clicked.x) / ray.step.dx)
                             : ray.step.dy != 0 ? BigInt((ray.first.y - clicked.y) / ray.step.dy)
                                                : BigInt(0);
        consider(ray.at(std::clamp<BigInt>(index, 0, ray.count - 1)), 0);
    }
    return best;
}

void BoardInput::press(const QMouseEvent& event)
{
    m_board.setFocus(Qt::MouseFocusReason);
    m_board.hideCursor();
    if ((m_gesture != Gesture::None && event.buttons() != event.button()) ||
        !m_board.shown().pane().contains(event.position()))
        return;
    m_button = event.button();
    m_pressedAt = event.position();
    m_lastAt = m_pressedAt;
    m_queen = queenAt(m_pressedAt);
    m_grabbedIn = m_workspace.shownPosition();
    if (m_button == Qt::RightButton ||
        (m_button == Qt::LeftButton && m_workspace.tool() == Workspace::Tool::Draw))
        m_gesture = Gesture::Draw;
    else
        m_gesture = m_button == Qt::LeftButton ? Gesture::Click : Gesture::Pan;
}

void BoardInput::drag(const QMouseEvent& event)
{
    const QPointF point = event.position();
    const Viewport& viewport = m_board.shown();
    if (m_gesture == Gesture::Click &&
        (point - m_pressedAt).manhattanLength() >= QApplication::startDragDistance()) {
        m_gesture = m_queen >= 0 ? Gesture::DragQueen : Gesture::Pan;
        if (m_queen >= 0 && m_grabbedIn.queens.size() > 1)
            m_workspace.game().setActiveQueen(m_queen);
    }
    if (m_gesture == Gesture::Pan) {
        m_board.viewport()->setCursor(Qt::ClosedHandCursor);
        m_board.navigate([&](Viewport& moved) { moved.pan(point - std::exchange(m_lastAt, point)); });
    }
    BoardPointer pointer = m_board.pointer();
    pointer.hovered =
        viewport.pane().contains(point) ? std::optional(viewport.squareAt(point)) : std::nullopt;
    if (m_gesture == Gesture::DragQueen) {
        pointer.liftedQueen = m_queen;
        pointer.liftedAt = point;
    } else if (m_gesture == Gesture::Draw) {
        pointer.sketch = {viewport.squareAt(m_pressedAt), viewport.squareAt(point)};
    } else if (pointer.hovered == m_board.pointer().hovered) {
        return;
    }
    m_board.setPointer(pointer);
}

void BoardInput::release(const QMouseEvent& event)
{
    if (event.button() != m_button)
        return;
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    const QPointF point = event.position();
    const Viewport& viewport = m_board.shown();
    m_board.viewport()->unsetCursor();
    // The computer may have moved while the button was down, and the click was not meant for that.
    const bool inTime = m_grabbedIn == m_workspace.shownPosition();
    if (gesture == Gesture::Click && (inTime || m_workspace.stage().staging().mode != Mode::Play))
        m_workspace.activate(targetAt(m_pressedAt, m_workspace.snapshot().activeQueen));
    else if (gesture == Gesture::DragQueen && inTime && viewport.pane().contains(point))
        m_workspace.dropQueen(m_queen, targetAt(point, m_queen));
    else if (gesture == Gesture::Draw)
        m_workspace.toggleDrawing({viewport.squareAt(m_pressedAt), viewport.squareAt(point)});

    BoardPointer pointer = m_board.pointer();
    pointer.sketch.reset();
    if (gesture == Gesture::DragQueen)
        pointer.liftedQueen = -1;
    m_board.setPointer(pointer);
}

// With the pen, one Enter starts an arrow and the next ends it; both on one square make a circle.
void BoardInput::enter(bool shifted)
{
    const Square square = m_board.cursor();
    BoardPointer pointer = m_board.pointer();
    if (m_workspace.tool() != Workspace::Tool::Draw) {
        shifted ? m_workspace.dropQueen(m_workspace.snapshot().activeQueen, square)
                : m_workspace.activate(square);
        return;
    }
    if (pointer.sketch)
        m_workspace.toggleDrawing({pointer.sketch->from, square});
    pointer.sketch = pointer.sketch ? std::nullopt : std::optional(Drawing{square, square});
    m_board.setPointer(pointer);
}

bool BoardInput::key(const QKeyEvent& event)
{
    const bool shifted = event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || event.key() == Qt::Key_Space) {
        enter(shifted);
        return true;
    }
    const int dx = event.key() == Qt::Key_Right ? 1 : event.key() == Qt::Key_Left ? -1 : 0;
    const int dy = event.key() == Qt::Key_Up ? 1 : event.key() == Qt::Key_Down ? -1 : 0;
    if (dx == 0 && dy == 0)
        return false;
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        m_board.navigate(
            [&](Viewport& viewport) { viewport.pan(QPointF(-dx, dy) * viewport.pane().height() / 4); });
        return true;
    }
    const BigInt& largest = largestWindowPile();
    const int stride = shifted ? 10 : 1;
    const Square to{std::clamp<BigInt>(m_board.cursor().x + dx * stride, 0, largest),
                    std::clamp<BigInt>(m_board.cursor().y + dy * stride, 0, largest)};
    BoardPointer pointer = m_board.pointer();
    if (pointer.sketch)
        pointer.sketch->to = to;
    m_board.setPointer(pointer);
    m_board.moveCursor(to);
    return true;
}

} // namespace wythoff
