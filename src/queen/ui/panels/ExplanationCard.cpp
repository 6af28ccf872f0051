#include "queen/ui/panels/ExplanationCard.h"

#include "common/paint/Shapes.h"
#include "common/text/PlainText.h"
#include "common/widgets/Labels.h"
#include "queen/text/SquareText.h"

#include <QVBoxLayout>

namespace wythoff {
namespace {

class ExplanationDiagram : public QWidget {
public:
    ExplanationDiagram(Explanation explanation, const Look& look)
        : m_explanation(std::move(explanation)), m_look(look)
    {
        setFixedHeight(qRound(look.textSize * 4.7 * lineCount() / 3));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        m_explanation.tiles.empty() ? paintDigits(painter) : paintTiles(painter);
    }

private:
    int lineCount() const { return m_explanation.states.empty() ? 3 : 4; }

    /// Smaller numbers above the line, larger ones below, each with its pair's number.
    void paintTiles(QPainter& painter) const
    {
        const Theme& theme = m_look.theme;
        const std::vector<Explanation::Tile>& tiles = m_explanation.tiles;
        const double pitch = width() / static_cast<double>(tiles.size() + 1);
        const double row = height() / 3.0;
        const auto lastDigits = [](const BigInt& value) {
            return value < 100 ? fullText(value) : fullText(BigInt(value % 100)).rightJustified(2, u'0');
        };
        painter.setFont(Look::fontOfSize(std::min(m_look.textSize * 0.9, pitch * 0.6)));
        painter.setPen(theme.mutedText);
        drawCentredText(painter, {pitch * 0.4, row * 0.5}, QStringLiteral("a"));
        drawCentredText(painter, {pitch * 0.4, row * 2.5}, QStringLiteral("b"));
        if (tiles.back().value >= 100)
            drawCentredText(painter, {pitch * 0.4, row * 1.5}, QStringLiteral("…"));
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            const Explanation::Tile& tile = tiles[index];
            const QRectF box(pitch * static_cast<double>(index + 1) + 0.5, tile.isLarger ? row : 0,
                             pitch - 1.5, 2 * row - 1);
            const QColor colour = tile.isLarger ? theme.lowerBeam : theme.upperBeam;
            painter.setPen(QPen(tile.stressed ? colour : Qt::transparent, 1.5));
            painter.setBrush(withAlpha(colour, 0.14));
            painter.drawRoundedRect(box.adjusted(0, 1, 0, 0), 3, 3);
            painter.setPen(theme.text);
            drawCentredText(painter, {box.center().x(), row * 1.5}, lastDigits(tile.value));
            painter.setPen(colour);
            drawCentredText(painter, {box.center().x(), row * (tile.isLarger ? 2.5 : 0.5)},
                            lastDigits(tile.pair));
        }
    }

    /// The rows end at the same place, so that a shift shows. Long rows keep their last digits.
    void paintDigits(QPainter& painter) const
    {
        const Theme& theme = m_look.theme;
        const std::vector<Explanation::DigitRow>& rows = m_explanation.digitRows;
        const BigInt& largest = std::max(rows.front().value, rows.back().value);
        const bool named = largest < 100'000;
        painter.setFont(m_look.font(0.95));
        const double left =
            named ? QFontMetricsF(painter.font()).horizontalAdvance(fullText(largest) + " = ") : 0;
        const int places = static_cast<int>(m_explanation.places.size());
        const int shown =
            std::clamp(static_cast<int>((width() - left) /
                                        (m_look.textSize * (m_explanation.states.empty() ? 1.15 : 1.6))),
                       1, places);
        const double pitch = std::min((width() - left) / shown, m_look.textSize * 2);
        const double row = height() / static_cast<double>(lineCount());
        const auto centre = [&](int place, double line) {
            return QPointF(left + (shown - place - 0.5) * pitch, row * (line + 0.5));
        };
        for (std::size_t line = 0; line < rows.size(); ++line) {
            const std::string& digits = rows[line].digits;
            const double y = static_cast<double>(line) + 1;
            painter.setPen(theme.text);
            if (named)
                painter.drawText(QRectF(0, row * y, left - 3, row),
                                 leftToRight(fullText(rows[line].value) + " ="),
                                 QTextOption(Qt::AlignRight | Qt::AlignAbsolute | Qt::AlignVCenter));
            for (int place = 0; place < std::min<int>(shown, static_cast<int>(digits.size())); ++place) {
                const bool cut = place == shown - 1 && shown < places;
                const char digit = digits[digits.size() - 1 - place];
                const bool one = !cut && digit != '0';
                if (one)
                    drawDisc(painter, centre(place, y), std::min(pitch, row) * 0.95, theme.cold);
                painter.setPen(one ? theme.surface : theme.text);
                drawCentredText(painter, centre(place, y),
                                cut ? QStringLiteral("…") : QString(QLatin1Char(digit)));
            }
        }
        painter.setFont(m_look.font(0.8));
        for (int place = 0; place < std::min<int>(shown, static_cast<int>(m_explanation.states.size()));
             ++place) {
            drawRing(painter, centre(place, 3), std::min(pitch, row) * 0.95,
                     QPen(place == 0 ? theme.text : theme.border, 1.2));
            painter.setPen(theme.text);
            drawCentredText(painter, centre(place, 3),
                            QString::number(m_explanation.states[places - 1 - place]));
        }
        painter.setPen(theme.mutedText);
        painter.setFont(m_look.font(0.75));
        for (int place = 0; place < shown; ++place) {
            const QString worth = fullText(m_explanation.places[place]);
            if (QFontMetricsF(painter.font()).horizontalAdvance(worth) < pitch - 4)
                drawCentredText(painter, centre(place, 0), worth);
        }
    }

    Explanation m_explanation;
    Look m_look;
};

} // namespace

QWidget* makeExplanationCard(const Explanation& explanation, const Look& look)
{
    auto* card = new QWidget;
    setRole(card, "inset");
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(10, 7, 10, 8);
    layout->setSpacing(3);
    if (!explanation.title.isEmpty())
        layout->addWidget(makeLabel(explanation.title, "title"));
    if (!explanation.tiles.empty() || !explanation.digitRows.empty())
        layout->addWidget(new ExplanationDiagram(explanation, look));
    QLabel* text = makeLabel(withUnbrokenFormulas(explanation.text));
    text->setMinimumWidth(60);
    layout->addWidget(text);
    layout->addStretch();
    return card;
}

} // namespace wythoff
