#pragma once

#include "common/widgets/Preferences.h"
#include "queen/model/BoardController.h"
#include "queen/render/CountersPicture.h"

#include <QWidget>

namespace wythoff {

/// The two piles as large counters. A click takes that counter and all after it.
class CountersView : public QWidget {
    Q_OBJECT

public:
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
    Square piles() const;
    CountersPicture picture() const;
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
