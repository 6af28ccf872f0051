#pragma once

#include "common/widgets/Preferences.h"
#include "queen/model/BoardController.h"

#include <QWidget>

namespace wythoff {

/// The two piles of the active queen, or of the inspected square, as counters, or as numbers when they are
/// large. A click takes that counter and those to its right; with Shift, as many from both piles.
class PilesView : public QWidget {
    Q_OBJECT

public:
    PilesView(const GameModel& game, const DisplayModel& display, BoardController& controller,
              const Preferences& preferences);

    void take(const BigInt& fromX, const BigInt& fromY) { m_controller.take(fromX, fromY); }
    Square piles() const;
    /// No value while the piles are shown as numbers.
    std::optional<QPointF> counterAt(int pile, int index) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {100, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    double labelWidth() const;
    /// Zero if the counters would be too small.
    double pitch() const;
    Step takenBy(const QMouseEvent& event) const;

    const GameModel& m_game;
    const DisplayModel& m_display;
    BoardController& m_controller;
    const Preferences& m_preferences;
    Step m_aimed;
};

} // namespace wythoff
