#include "classroom/ui/WinBanner.h"

#include "common/paint/Shapes.h"

#include <QEvent>
#include <QRandomGenerator>
#include <array>
#include <cmath>

namespace wythoff {

WinBanner::WinBanner(const Timeline& game, const Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_game(game), m_preferences(preferences)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    parent->installEventFilter(this);
    m_fall.setStartValue(0.0);
    m_fall.setEndValue(1.0);
    m_fall.setDuration(2200);
    connect(&m_fall, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    m_stay.setSingleShot(true);
    connect(&m_stay, &QTimer::timeout, this, &QWidget::hide);
    game.onChange(Timeline::PositionChanged, this, [this](int changes) { follow(changes); });
    hide();
}

bool WinBanner::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void WinBanner::follow(int changes)
{
    const bool hasEnded = (changes & Timeline::Moved) != 0 && m_game.isOver();
    setAccessibleName(hasEnded ? m_game.headline() : QString());
    setGeometry(parentWidget()->rect());
    setVisible(hasEnded);
    m_fall.stop();
    if (hasEnded && m_preferences.animates() && m_game.winner() &&
        !m_game.players().isComputer.at(*m_game.winner()))
        m_fall.start();
    m_stay.start(4000);
    raise();
}

void WinBanner::paintConfetti(QPainter& painter) const
{
    const Look& look = m_preferences.look();
    const std::array colours{look.theme.accent, look.theme.upperBeam, look.theme.lowerBeam,
                             look.theme.second};
    const double time = m_fall.currentValue().toDouble();
    QRandomGenerator random; // The same pieces in every frame.
    for (std::size_t piece = 0; piece < 90; ++piece) {
        const double column = random.generateDouble();
        const double speed = 1.6 + random.generateDouble();
        const double delay = 0.5 * random.generateDouble();
        painter.save();
        painter.translate((column + 0.03 * std::sin(9 * time + 20 * delay)) * width(),
                          (time * speed - delay - 0.05) * height());
        painter.rotate(700 * (time * speed + column));
        painter.fillRect(QRectF(QPointF(-5, -2.5) * look.scale(), QSizeF(10, 5) * look.scale()),
                         colours.at(piece % colours.size()));
        painter.restore();
    }
}

void WinBanner::paintEvent(QPaintEvent* /*event*/)
{
    const Look& look = m_preferences.look();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isCelebrating())
        paintConfetti(painter);

    const QString headline = accessibleName();
    const std::optional<int> side = m_game.players().areTwoPeople() ? m_game.winner() : std::nullopt;
    const QString detail = side ? m_game.scoreText() : QString();
    const double usual = look.textSize * 2.8;
    const double wanted = QFontMetricsF(Look::fontOfSize(usual, true)).horizontalAdvance(headline);
    const double size = usual * std::min(1.0, width() * 0.75 / wanted);
    QRectF plate(0, 0, size * (wanted / usual + 1.6), size * (detail.isEmpty() ? 1.9 : 2.8));
    plate.moveCenter({width() * 0.52, height() * 0.1 + plate.height() / 2});
    painter.setPen(QPen(look.theme.surface, 3 * look.scale()));
    painter.setBrush(side ? look.theme.side(*side) : look.theme.accent);
    painter.drawRoundedRect(plate, size * 0.4, size * 0.4);
    painter.setPen(look.theme.onAccent);
    painter.setFont(Look::fontOfSize(size, true));
    drawCentredText(painter, {plate.center().x(), plate.top() + size * 0.95}, headline);
    painter.setFont(Look::fontOfSize(size * 0.7, true));
    drawCentredText(painter, {plate.center().x(), plate.top() + size * 2.05}, detail);
}

} // namespace wythoff
