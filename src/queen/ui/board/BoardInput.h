#pragma once

#include "common/widgets/input/ZoomGestures.h"
#include "queen/model/BoardController.h"
#include "queen/model/SnapshotModel.h"

#include <QPointF>

class QKeyEvent;
class QMouseEvent;

namespace wythoff {

class BoardView;

/// Tells a click from a pan and a drawing, leaves a press on a queen to her item, and moves the keyboard's
/// cursor.
class BoardInput : public QObject {
public:
    BoardInput(BoardView& board, const SnapshotModel& snapshots, BoardController& controller);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Gesture { None, Click, Pan, OnQueen, Draw };

    bool pointerEvent(QEvent& event);
    /// Each is false if the scene must get the event too.
    bool press(const QMouseEvent& event);
    bool drag(const QMouseEvent& event);
    bool release(const QMouseEvent& event);
    bool key(const QKeyEvent& event);
    void enter(bool shifted);
    void zoom(const ZoomRequest& request);
    /// Ends the gesture, which then does nothing.
    void cancel();
    void click(const QPointF& point);
    void drop(int queen, const QPointF& point);
    /// The computer may have moved while the button was down, and the gesture was not meant for that.
    bool isInTime() const { return m_grabbedIn == m_snapshots.position(); }
    Square targetAt(const QPointF& point, int queen) const;

    BoardView& m_board;
    const SnapshotModel& m_snapshots;
    BoardController& m_controller;
    Gesture m_gesture = Gesture::None;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_pressedAt;
    QPointF m_lastAt;

    Position m_grabbedIn;
};

} // namespace wythoff
