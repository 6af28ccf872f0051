#pragma once

#include "queen/model/Workspace.h"

#include <QPointF>

class QKeyEvent;
class QMouseEvent;

namespace wythoff {

class BoardView;

/// Tells a click from a pan, a dragged queen and a drawing, and moves the keyboard's cursor.
class BoardInput : public QObject {
public:
    BoardInput(BoardView& board, Workspace& workspace);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Gesture { None, Click, Pan, DragQueen, Draw };

    bool pointerEvent(QEvent& event);
    void press(const QMouseEvent& event);
    void drag(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    bool key(const QKeyEvent& event);
    void enter(bool shifted);
    int queenAt(const QPointF& point) const;
    Square targetAt(const QPointF& point, int queen) const;

    BoardView& m_board;
    Workspace& m_workspace;
    Gesture m_gesture = Gesture::None;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_pressedAt;
    QPointF m_lastAt;
    int m_queen = -1;
    Position m_grabbedIn;
};

} // namespace wythoff
