#pragma once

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
    WinBanner(const Preferences& preferences, QWidget* parent);

    /// Plain text. `side` picks the colour; without one it is the accent. An empty headline hides the banner.
    void announce(const QString& headline, const QString& detail, std::optional<int> side);
    /// Confetti, unless animation is switched off.
    void celebrate();
    bool isCelebrating() const { return m_fall.state() == QAbstractAnimation::Running; }

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintConfetti(QPainter& painter) const;

    const Preferences& m_preferences;
    QString m_headline;
    QString m_detail;
    std::optional<int> m_side;
    QVariantAnimation m_fall;
    QTimer m_stay;
};

} // namespace wythoff
