#pragma once

#include "common/widgets/Preferences.h"
#include "queen/model/BoardController.h"
#include "queen/model/SnapshotModel.h"
#include "queen/ui/board/BoardItems.h"

#include <QGraphicsView>
#include <QTimer>

class QLabel;

namespace wythoff {

/// The chessboard. It keeps its own exact Viewport, because the
/// view's transform fails past 2³¹. BoardInput turns the mouse and the keys into calls of it.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    BoardView(const GameModel& game, DisplayModel& display, const SnapshotModel& snapshots,
              BoardController& controller, const Messages& messages, const Preferences& preferences);

    PieceItem& queenItem(int queen) const { return m_items->queen(queen); }
    void landQueens() { m_items->landQueens(); }

    const Viewport& shown() const { return m_viewport; }
    /// Applies the change to the viewport, and tells the other views.
    void navigate(const std::function<void(Viewport&)>& change);
    void fitGame();
    /// About the pointer if it is on the board, else about the cursor.
    void zoomBy(double factor);

    const Square& cursor() const { return m_cursor; }
    void moveCursor(const Square& square);
    void hideCursor();
    const BoardPointer& pointer() const { return m_pointer; }
    void setPointer(const BoardPointer& pointer);
    /// What the tooltip and the status line say of a square.
    QString describe(const Square& square) const;

    QSize minimumSizeHint() const override { return {240, 200}; }

signals:
    /// The square under the pointer or the cursor; empty when there is none.
    void pointedAt(const QString& description);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void layOut();
    void keepShowing(const Region& region);
    void showStart();
    void showFramed();
    void seek(const Square& square);
    void followStart();
    void followPosition();
    void followSelection();
    void followSieve();
    void animate(const Position& before, const Move& move);
    void say(const QString& text);
    void refresh();
    void redraw();

    DisplayModel& m_display;
    const SnapshotModel& m_snapshots;
    const Preferences& m_preferences;
    Viewport m_viewport;
    /// Fitted anew on every resize, until the user moves the view.
    std::optional<Region> m_kept;
    BoardPointer m_pointer;
    Square m_cursor;
    Position m_followed;
    int m_sieveSteps = 0;
    BoardItems* m_items = nullptr;
    QLabel* m_toast;
    QTimer m_toastTimer;
    /// Not a child, which would still get events while the base class is being destroyed.
    std::unique_ptr<QObject> m_input;
};

} // namespace wythoff
