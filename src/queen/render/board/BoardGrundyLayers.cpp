#include "common/paint/Shapes.h"
#include "queen/render/board/BoardPainter.h"

#include <QGlyphRun>
#include <QRawFont>

#include <cmath>

namespace wythoff {
namespace {

/// The part of the table in the viewport, sampled so that a block of squares is more than a pixel wide.
struct GrundyWindow {
    Cell low;
    int columns = 0;
    int rows = 0;
    std::int64_t stride = 1;
    /// The top of the colour bar.
    int most = 1;

    bool isEmpty() const { return columns <= 0 || rows <= 0; }
};

GrundyWindow grundyWindow(const BoardFrame& frame)
{
    const GrundyPtr& table = frame.snapshot.grundy;
    const Region region = frame.viewport.visible();
    if (!frame.snapshot.draws(Layer::Grundy) || !table || !table->covers(region.low) ||
        frame.viewport.unit() * table->width() < 2)
        return {};
    GrundyWindow window;
    window.stride = static_cast<std::int64_t>(std::ceil(1.35 / frame.viewport.unit()));
    window.low = toCell(region.low);
    window.low = {window.low.x - window.low.x % window.stride, window.low.y - window.low.y % window.stride};
    const Cell high{clampToMachine(region.high.x, 0, table->width() - 1),
                    clampToMachine(region.high.y, 0, table->height() - 1)};
    window.columns = static_cast<int>((high.x - window.low.x) / window.stride + 1);
    window.rows = static_cast<int>((high.y - window.low.y) / window.stride + 1);
    // No value passes x + y, and a bound that needs no search keeps the colours still while the view pans.
    window.most = static_cast<int>(std::max<std::int64_t>(1, high.x + high.y));
    return window;
}

QImage heatMap(const GrundyTable& table, const GrundyWindow& window, const QColor& offBoard,
               const QColor& veil)
{
    std::vector<QRgb> colours(window.most + 1);
    for (int value = 0; value <= window.most; ++value) {
        const QRgb colour = heatColour(static_cast<double>(value) / window.most);
        colours[value] = veil.isValid() ? blend(colour, veil, 0.55).rgb() : colour;
    }
    QImage image = makeImage({window.columns, window.rows}, QImage::Format_RGB32);
    for (int row = 0; row < window.rows; ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(window.rows - 1 - row));
        for (int column = 0; column < window.columns; ++column) {
            const int value =
                table.at(window.low.x + column * window.stride, window.low.y + row * window.stride);
            pixels[column] = value <= window.most ? colours[value] : offBoard.rgb();
        }
    }
    return image;
}

/// Gathers many numbers of one colour into one run of glyphs; laying out each costs ten times as much.
class NumberBatch {
public:
    explicit NumberBatch(const QFont& font) : m_font(QRawFont::fromFont(font))
    {
        m_digits = m_font.glyphIndexesForString(QStringLiteral("0123456789"));
        m_advance = m_font.advancesForGlyphIndexes(m_digits).first().x();
        m_height = QFontMetricsF(font).capHeight();
    }

    void add(const QPointF& centre, int value)
    {
        const std::string text = std::to_string(value);
        QPointF position = centre + QPointF(-m_advance * static_cast<double>(text.size()), m_height) / 2;
        for (const char digit : text) {
            m_glyphs << m_digits[digit - '0'];
            m_positions << position;
            position.rx() += m_advance;
        }
    }

    void draw(QPainter& painter, const QColor& colour) const
    {
        QGlyphRun run;
        run.setRawFont(m_font);
        run.setGlyphIndexes(m_glyphs);
        run.setPositions(m_positions);
        painter.setPen(colour);
        painter.drawGlyphRun({}, run);
    }

private:
    QRawFont m_font;
    QList<quint32> m_digits;
    double m_advance;
    double m_height;
    QList<quint32> m_glyphs;
    QList<QPointF> m_positions;
};

double numberSize(const BoardFrame& frame, const GrundyWindow& window)
{
    const auto digits = static_cast<double>(QString::number(window.most).size());
    return frame.viewport.unit() * std::min(0.42, 1.08 / digits); // A digit is about 0.64 of that wide.
}

} // namespace

bool showsGrundyNumbers(const BoardFrame& frame)
{
    const GrundyWindow window = grundyWindow(frame);
    return !window.isEmpty() && numberSize(frame, window) >= 9;
}

void paintGrundyMap(QPainter& painter, const BoardFrame& frame)
{
    const GrundyWindow window = grundyWindow(frame);
    if (window.isEmpty() ||
        frame.snapshot.display.askedValue) // Values that are worked out stand on the plain board.
        return;
    const Theme& theme = frame.look.theme;
    // Under numbers the colours are veiled, so that the text keeps its contrast.
    QImage image = heatMap(*frame.snapshot.grundy, window, theme.window,
                           showsGrundyNumbers(frame) ? theme.surface : QColor());
    const double block = frame.viewport.unit() * static_cast<double>(window.stride);
    const QPointF corner = frame.viewport.rectOf(window.low.square()).bottomLeft();
    const QRectF area(corner - QPointF(0, block * window.rows), QSizeF(window.columns, window.rows) * block);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (isVector(painter) && window.columns * window.rows <= 20'000) {
        for (int row = 0; row < window.rows; ++row) {
            for (int column = 0; column < window.columns; ++column) // The overlap hides seams.
                painter.fillRect(
                    QRectF(area.topLeft() + QPointF(column, row) * block, QSizeF(block + 0.4, block + 0.4)),
                    image.pixelColor(column, row));
        }
        return;
    }
    if (isVector(painter)) // Viewers blur a scaled image.
        image = image.scaled(image.size() * 4);
    painter.drawImage(area, image);
}

void paintGrundyNumbers(QPainter& painter, const BoardFrame& frame)
{
    if (!showsGrundyNumbers(frame))
        return;
    const GrundyWindow window = grundyWindow(frame);
    const Snapshot& snapshot = frame.snapshot;
    const Theme& theme = frame.look.theme;
    const QPointF first = frame.viewport.centreOf(window.low.square());
    const bool zerosOnDiscs = snapshot.draws(Layer::ColdSquares) && snapshot.sieved.empty();
    painter.setFont(Look::fontOfSize(numberSize(frame, window)));
    std::array batches{NumberBatch(painter.font()), NumberBatch(painter.font())};
    for (int row = 0; row < window.rows; ++row) {
        for (int column = 0; column < window.columns; ++column) {
            const int value = snapshot.grundy->at(window.low.x + column, window.low.y + row);
            const QPointF centre = first + QPointF(column, -row) * frame.viewport.unit();
            const bool onDisc = value == 0 && zerosOnDiscs;
            if (value == GrundyTable::none)
                continue;
            if (isVector(painter)) { // Glyph runs would not stay text.
                painter.setPen(onDisc ? theme.surface : theme.text);
                drawCentredText(painter, centre, QString::number(value));
            } else {
                batches.at(onDisc ? 1 : 0).add(centre, value);
            }
        }
    }
    batches[0].draw(painter, theme.text);
    batches[1].draw(painter, theme.surface);
}

QRectF grundyKeyRect(const BoardFrame& frame)
{
    if (grundyWindow(frame).isEmpty() || showsGrundyNumbers(frame))
        return {};
    const double scale = frame.look.scale();
    return {frame.viewport.pane().topLeft() + QPointF(10, 10) * scale, QSizeF(176, 48) * scale};
}

void paintGrundyKey(QPainter& painter, const BoardFrame& frame)
{
    const QRectF key = grundyKeyRect(frame);
    if (key.isEmpty())
        return;
    const Look& look = frame.look;
    const double pad = 9 * look.scale();
    painter.setPen(look.theme.border);
    painter.setBrush(look.theme.surface);
    painter.drawRoundedRect(key, pad, pad);
    const QRectF bar(key.left() + pad, key.top() + pad, key.width() - 2 * pad, pad * 1.3);
    constexpr int shades = 48; // Not a gradient, which TikZ would not get.
    for (int shade = 0; shade < shades; ++shade)
        painter.fillRect(bar.adjusted(bar.width() * shade / shades, 0, 0, 0),
                         QColor(heatColour(shade / (shades - 1.0))));

    const QRectF words(bar.bottomLeft(), QPointF(bar.right(), key.bottom()));
    const Qt::Alignment middle = Qt::AlignVCenter | Qt::AlignAbsolute;
    painter.setPen(look.theme.text);
    painter.setFont(look.font(0.88));
    painter.drawText(words, QStringLiteral("0"), QTextOption(middle | Qt::AlignLeft));
    painter.drawText(words, QString::number(grundyWindow(frame).most), QTextOption(middle | Qt::AlignRight));
    drawCentredText(painter, words.center(), QCoreApplication::translate("Board", "Grundy value"));
}

} // namespace wythoff
