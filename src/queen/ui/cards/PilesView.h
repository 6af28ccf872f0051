#pragma once

#include "common/widgets/Preferences.h"
#include "queen/model/Workspace.h"

#include <QWidget>

namespace wythoff {

/// The active queen's two piles as counters, or as numbers when they are large.
/// A click takes that counter and those to its right; with Shift, as many from both piles.
class PilesView : public QWidget {
    Q_OBJECT

public:
    PilesView(Workspace& workspace, const Preferences& preferences);

    /// Says why not, if a pile is too small or the move illegal.
    void take(const BigInt& fromX, const BigInt& fromY);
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
    const Square& piles() const;
    double labelWidth() const;
    /// Zero if the counters would be too small.
    double pitch() const;
    Step takenBy(const QMouseEvent& event) const;

    Workspace& m_workspace;
    const Preferences& m_preferences;
    Step m_aimed;
};

} // namespace wythoff
