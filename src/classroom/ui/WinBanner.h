#pragma once

#include "classroom/play/Timeline.h"
#include "common/widgets/Preferences.h"

#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

namespace wythoff {

/// Announces a winner across its parent, large enough for the back row. Clicks pass through it, and it goes
/// after a few seconds, because it covers the board.
class WinBanner : public QWidget {
    Q_OBJECT

public:
    /// A person's win also gets confetti, unless animation is switched off.
    WinBanner(const Timeline& game, const Preferences& preferences, QWidget* parent);

    bool isCelebrating() const { return m_fall.state() == QAbstractAnimation::Running; }

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow(int changes);
    void paintConfetti(QPainter& painter) const;

    const Timeline& m_game;
    const Preferences& m_preferences;
    QVariantAnimation m_fall;
    QTimer m_stay;
};

} // namespace wythoff
