#pragma once

#include "common/widgets/Preferences.h"
#include "gallery/model/Gallery.h"
#include "gallery/render/BoardPicture.h"

#include <QVariantAnimation>
#include <QWidget>

namespace wythoff::gallery {

class EdgeButtons;

/// Shows the game or the position that is being set up, and turns clicks and keys into picks and edits.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView(const PlayModel& play, MoveEntry& entry, Setup& setup, const Preferences& preferences);

    BoardScene scene() const { return m_setup.isOpen() ? BoardScene::of(m_setup.board()) : m_entry.scene(); }
    BoardPicture& picture();
    bool isSliding() const { return m_slide.state() == QAbstractAnimation::Running; }
    QSize minimumSizeHint() const override { return {240, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void refresh();
    void describe();
    /// The step is −1 for the right button or Shift.
    void activate(const Pick& pick, int step);
    /// False if the gesture is not about the dots.
    bool drawNetwork(const QPointF& from, const QPointF& to, int step);
    /// What lies under the point. No value off the board.
    std::optional<Pick> pickAt(const std::optional<QPointF>& point);
    void drop(const Pick& pressed, const std::optional<Pick>& released, bool wasCarried);
    void moveCursor(const QPointF& direction);
    /// The index of the spot under the keyboard's cursor, or −1 if there is none.
    int cursorSpot();

    const PlayModel& m_play;
    MoveEntry& m_entry;
    Setup& m_setup;
    const Preferences& m_preferences;
    std::unique_ptr<BoardPicture> m_picture;
    EdgeButtons* m_edges;
    QVariantAnimation m_slide;
    /// What a drag has taken hold of.
    std::optional<Pick> m_grasped;
    /// The user has brought the piece there, so it need not slide.
    bool m_isDropping = false;
    std::optional<QPointF> m_pressedAt;
    std::optional<QPointF> m_pointer;
    /// A point, because the spots come and go.
    std::optional<QPointF> m_cursor;
    int m_cursorSpot = 0;
    bool m_showsCursor = false;
};

} // namespace wythoff::gallery
