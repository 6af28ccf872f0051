#pragma once

#include "common/widgets/Preferences.h"
#include "queen/model/BoardController.h"

#include <QWidget>

namespace wythoff {

/// The two piles as large counters, in rows from the bottom up. A click takes that counter and all after it.
class CountersView : public QWidget {
    Q_OBJECT

public:
    /// Past this a pile is shown as a number.
    static constexpr int mostCounters = 200;

    CountersView(const GameModel& game, const DisplayModel& display, BoardController& controller,
                 const Preferences& preferences);

    /// Whether a click takes as many from the other pile too. Shift does the same.
    void setTakesFromBoth(bool both);
    /// No value while the piles are shown as numbers.
    std::optional<QPointF> counterAt(int pile, int index) const;
    QSize minimumSizeHint() const override { return {200, 150}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Grid {
        int perRow = 1;
        /// Zero if there are too many counters to draw.
        double pitch = 0;
    };

    Square piles() const;
    Grid grid() const;
    QRectF trayOf(int pile) const;
    QPointF centreOf(int pile, int index, const Grid& grid) const;
    Step takenBy(const QMouseEvent& event) const;
    Step fromChosenPiles(int pile, int amount, Qt::KeyboardModifiers modifiers) const;
    void aim(Step taken);

    const GameModel& m_game;
    const DisplayModel& m_display;
    BoardController& m_controller;
    const Preferences& m_preferences;
    bool m_takesFromBoth = false;
    Step m_aimed;
    /// The pile that the keyboard counts in.
    int m_keyedPile = 0;
};

} // namespace wythoff
