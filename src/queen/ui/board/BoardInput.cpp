#include "queen/ui/board/BoardInput.h"

#include "common/widgets/input/TabFocus.h"
#include "common/widgets/input/TouchInput.h"
#include "queen/ui/board/BoardView.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace wythoff {

BoardInput::BoardInput(BoardView& board, const SnapshotModel& snapshots, BoardController& controller)
    : m_board(board), m_snapshots(snapshots), m_controller(controller)
{
    board.installEventFilter(this);
    board.viewport()->installEventFilter(this);
    board.viewport()->setMouseTracking(true);
    onTabbedTo(&board, [&board] { board.moveCursor(board.cursor()); });
    new TouchInput(*board.viewport(), [this](const ZoomRequest& request) { zoom(request); });
    for (int queen = 0; queen < mostQueens; ++queen) {
        const PieceItem* item = &board.queenItem(queen);
        connect(item, &PieceItem::clicked, this, &BoardInput::click);
        connect(item, &PieceItem::lifted, this, [this, queen] { m_controller.liftQueen(queen); });
        connect(item, &PieceItem::dropped, this, [this, queen](const QPointF& point) { drop(queen, point); });
    }
}

bool BoardInput::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != &m_board)
        return pointerEvent(*event);

    // While a gesture is under way, Escape is its own, and neither ends presenting nor drops the pen.
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (isKey && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        (m_gesture != Gesture::None || m_board.pointer().sketch)) {
        event->accept();
        if (event->type() == QEvent::KeyPress)
            cancel();
        return true;
    }
    if (event->type() == QEvent::WindowDeactivate)
        cancel();
    return event->type() == QEvent::KeyPress && key(*static_cast<QKeyEvent*>(event));
}

bool BoardInput::pointerEvent(QEvent& event)
{
    if (const std::optional<ZoomRequest> request = zoomRequestOf(event)) {
        if (m_gesture == Gesture::Click) // The square under the pointer is about to change.
            m_gesture = Gesture::None;
        zoom(*request);
        return true;
    }
    BoardPointer pointer = m_board.pointer();
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        return press(static_cast<QMouseEvent&>(event));
    case QEvent::MouseMove:
        return drag(static_cast<QMouseEvent&>(event));
    case QEvent::MouseButtonRelease:
        return release(static_cast<QMouseEvent&>(event));
    case QEvent::Leave:
        pointer.hovered.reset();
        m_board.setPointer(pointer);
        return false;
    case QEvent::ToolTip:
        if (pointer.hovered && m_snapshots.current().draws(Layer::Grundy))
            QToolTip::showText(static_cast<QHelpEvent&>(event).globalPos(),
                               m_board.describe(*pointer.hovered).replace(". ", ".\n"), &m_board);
        return true;
    default:
        return false;
    }
}

// Where squares are too small to aim at, a click near a ring or a ray means that move.
Square BoardInput::targetAt(const QPointF& point, int queen) const
{
    const Viewport& viewport = m_board.shown();
    Square clicked = viewport.squareAt(point);
    const Snapshot& snapshot = m_snapshots.current();
    if (viewport.unit() >= 4 || snapshot.display.mode != Mode::Play ||
        m_controller.tool() != BoardController::Tool::None || queen != snapshot.activeQueen)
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
    const Region nearby{viewport.squareAt(point + QPointF(-7, 7)), viewport.squareAt(point + QPointF(7, -7))};
    const SquareSet wins = snapshot.draws(Layer::Verdicts) ? snapshot.wins : SquareSet();
    for (const Ray& win : wins.rays())
        consider(win.first, 100);
    for (const Cell win : wins.cellsIn(nearby, 10'000))
        consider(win.square(), 100);
    for (const Cell target : snapshot.targets.cellsIn(nearby, 10'000))
        consider(target.square(), 0);
    for (const Ray& ray : snapshot.targets.rays()) {
        const BigInt index = ray.step.dx != 0   ? BigInt((ray.first.x - clicked.x) / ray.step.dx)
                             : ray.step.dy != 0 ? BigInt((ray.first.y - clicked.y) / ray.step.dy)
                                                : BigInt(0);
        consider(ray.at(std::clamp<BigInt>(index, 0, ray.count - 1)), 0);
    }
    return best;
}

void BoardInput::zoom(const ZoomRequest& request)
{
    m_board.navigate([&](Viewport& viewport) {
        viewport.pan(request.pan);
        viewport.zoomAbout(m_board.mapFromGlobal(request.about), request.factor);
    });
}

void BoardInput::cancel()
{
    m_gesture = Gesture::None;
    if (QGraphicsItem* dragged = m_board.scene()->mouseGrabberItem())
        dragged->ungrabMouse();
    m_board.viewport()->unsetCursor();
    BoardPointer pointer = m_board.pointer();
    pointer.sketch.reset();
    m_board.setPointer(pointer);
}

void BoardInput::click(const QPointF& point)
{
    if (isInTime() || m_snapshots.current().display.mode != Mode::Play)
        m_controller.activate(targetAt(point, m_snapshots.current().activeQueen));
}

void BoardInput::drop(int queen, const QPointF& point)
{
    if (isInTime() && m_board.shown().pane().contains(point))
        m_controller.dropQueen(queen, targetAt(point, queen));
}

bool BoardInput::press(const QMouseEvent& event)
{
    m_board.setFocus(Qt::MouseFocusReason);
    m_board.hideCursor();
    if (event.buttons() != event.button()) { // A second button calls the first one off.
        cancel();
        return true;
    }
    if (!m_board.shown().pane().contains(event.position()))
        return true;
    m_button = event.button();
    m_pressedAt = event.position();
    m_lastAt = m_pressedAt;
    m_grabbedIn = m_snapshots.position();
    m_board.landQueens(); // A quick player reaches for her on her new square.
    const QGraphicsItem* hit = m_board.scene()->itemAt(event.position().toPoint(), {});
    if (m_button == Qt::RightButton ||
        (m_button == Qt::LeftButton && m_controller.tool() == BoardController::Tool::Draw))
        m_gesture = Gesture::Draw;
    else if (m_button != Qt::LeftButton)
        m_gesture = Gesture::Pan;
    else
        m_gesture = hit != nullptr && hit->flags().testFlag(QGraphicsItem::ItemIsMovable) ? Gesture::OnQueen
                                                                                          : Gesture::Click;
    return m_gesture != Gesture::OnQueen;
}

bool BoardInput::drag(const QMouseEvent& event)
{
    const QPointF point = event.position();
    const Viewport& viewport = m_board.shown();
    if (m_gesture == Gesture::Click &&
        (point - m_pressedAt).manhattanLength() >= QApplication::startDragDistance())
        m_gesture = Gesture::Pan;
    if (m_gesture == Gesture::Pan) {
        m_board.viewport()->setCursor(Qt::ClosedHandCursor);
        m_board.navigate([&](Viewport& moved) { moved.pan(point - std::exchange(m_lastAt, point)); });
    }

    BoardPointer pointer = m_board.pointer();
    pointer.hovered =
        viewport.pane().contains(point) ? std::optional(viewport.squareAt(point)) : std::nullopt;
    if (m_gesture == Gesture::Draw)
        pointer.sketch = {viewport.squareAt(m_pressedAt), viewport.squareAt(point)};
    if (m_gesture == Gesture::Draw || pointer.hovered != m_board.pointer().hovered)
        m_board.setPointer(pointer);
    return m_gesture != Gesture::OnQueen;
}

bool BoardInput::release(const QMouseEvent& event)
{
    if (event.button() != m_button)
        return true;
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    const Viewport& viewport = m_board.shown();
    m_board.viewport()->unsetCursor();
    if (gesture == Gesture::Click)
        click(m_pressedAt);
    else if (gesture == Gesture::Draw)
        m_controller.draw({viewport.squareAt(m_pressedAt), viewport.squareAt(event.position())});

    BoardPointer pointer = m_board.pointer();
    pointer.sketch.reset();
    m_board.setPointer(pointer);
    return gesture != Gesture::OnQueen;
}

// With the pen, one Enter starts an arrow and the next ends it; both on one square make a circle.
void BoardInput::enter(bool shifted)
{
    const Square square = m_board.cursor();
    BoardPointer pointer = m_board.pointer();
    if (m_controller.tool() != BoardController::Tool::Draw) {
        shifted ? m_controller.dropQueen(m_snapshots.current().activeQueen, square)
                : m_controller.activate(square);
        return;
    }
    if (pointer.sketch)
        m_controller.draw({pointer.sketch->from, square});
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
