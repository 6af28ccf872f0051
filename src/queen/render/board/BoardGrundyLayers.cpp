#include "common/paint/Shapes.h"
#include "common/text/NumberText.h"
#include "queen/render/board/BoardPainter.h"

#include <QGlyphRun>
#include <QRawFont>

#include <climits>
#include <cmath>

namespace wythoff {
namespace {

/// The known values in the viewport, sampled so that a block of squares is more than a pixel wide.
struct GrundyWindow {
    static constexpr int unknown = INT_MAX;

    bool isEmpty() const { return columns <= 0 || rows <= 0; }
    int at(int column, int row) const
    {
        const Cell cell{origin.x + column * stride, origin.y + row * stride};
        if (!isRelative && cell.x < table->width() && cell.y < table->height())
            return table->at(cell.x, cell.y) == GrundyTable::none ? unknown : table->at(cell.x, cell.y);
        if (std::min(cell.x, cell.y) > edges->last())
            return unknown;
        return edges->offsetAt(cell) + (isRelative ? 0 : static_cast<int>(std::max(cell.x, cell.y)));
    }

    const GrundyTable* table = nullptr;
    const GrundyRows* edges = nullptr;
    Square low = {};
    /// Stands in for `low`.
    Cell origin = {};
    int columns = 0;
    int rows = 0;
    std::int64_t stride = 1;
    /// Beyond the table the values are too long to write, so the larger pile is taken from each.
    bool isRelative = false;
    /// The ends of the colour bar.
    int least = 0;
    int most = 1;
};

GrundyWindow grundyWindow(const BoardFrame& frame)
{
    const GrundyPtr& table = frame.snapshot.grundy;
    const GrundyRowsPtr& edges = frame.snapshot.edges;
    const Region region = frame.viewport.visible();
    if (!frame.snapshot.draws(Layer::Grundy) || !table || frame.viewport.unit() * table->width() < 2)
        return {};
    GrundyWindow window{table.get(), edges.get(), region.low};
    window.isRelative = !table->covers(region.low);
    window.stride = static_cast<std::int64_t>(std::ceil(1.35 / frame.viewport.unit()));
    const bool showsEdges = edges && edges->covers(region.low) && window.stride <= edges->last();
    if (window.isRelative && !showsEdges)
        return {};
    window.low = {region.low.x - region.low.x % big(window.stride),
                  region.low.y - region.low.y % big(window.stride)};
    window.origin = window.isRelative ? Cell{edges->standIn(window.low.x), edges->standIn(window.low.y)}
                                      : toCell(window.low);
    const auto lastKnown = [&](const BigInt& high, const BigInt& lowAcross) {
        return showsEdges && lowAcross <= edges->last()
                   ? high
                   : std::min<BigInt>(high, window.isRelative ? edges->last() : table->width() - 1);
    };
    const Square high{lastKnown(region.high.x, window.low.y), lastKnown(region.high.y, window.low.x)};
    window.columns = static_cast<int>(toMachine(high.x - window.low.x) / window.stride + 1);
    window.rows = static_cast<int>(toMachine(high.y - window.low.y) / window.stride + 1);
    // A value lies from x − 2y to x + y. Bounds that need no search keep the colours still while the view
    // pans.
    window.most = static_cast<int>(
        std::max<std::int64_t>(1, toMachine(window.isRelative ? high.smaller() : BigInt(high.x + high.y))));
    window.least = window.isRelative ? -2 * window.most : 0;
    return window;
}

QImage heatMap(const GrundyWindow& window, const Theme& theme, bool isVeiled)
{
    constexpr int shades = 256;
    std::array<QRgb, shades> colours{};
    for (int shade = 0; shade < shades; ++shade)
        colours.at(shade) =
            blend(theme.heat(shade / (shades - 1.0)), theme.surface, isVeiled ? 0.55 : 0).rgb();
    const double perValue = (shades - 1.0) / (window.most - window.least);
    QImage image = makeImage({window.columns, window.rows}, QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const QRgb blank = theme.window.rgb();
    // In narrow strips: half of a folded table is read across its rows, and those stay in the cache.
    constexpr int strip = 32;
    for (int first = 0; first < window.columns; first += strip) {
        for (int row = 0; row < window.rows; ++row) {
            QRgb* line = pixels + static_cast<std::ptrdiff_t>(window.rows - 1 - row) * window.columns;
            for (int column = first; column < std::min(first + strip, window.columns); ++column) {
                const int value = window.at(column, row);
                line[column] = value <= window.most
                                   ? colours[static_cast<int>((value - window.least) * perValue)]
                                   : blank;
            }
        }
    }
    return image;
}

QString valueText(int value, const GrundyWindow& window)
{
    return (value < 0 ? "−" : window.isRelative ? "+" : "") + QString::number(std::abs(value));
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
    const auto digits =
        static_cast<double>(valueText(window.isRelative ? window.least : window.most, window).size());
    // A digit is about 0.64 of that wide. Larger ones are no easier to read, and Qt would not cache them.
    return std::min(frame.viewport.unit() * std::min(0.42, 1.08 / digits), 4 * frame.look.textSize);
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
    if (theme.isForPrint && showsGrundyNumbers(frame))
        return;
    // Under numbers the colours are veiled, so that the text keeps its contrast.
    QImage image = heatMap(window, theme, showsGrundyNumbers(frame));
    const double block = frame.viewport.unit() * static_cast<double>(window.stride);
    const QPointF corner = frame.viewport.rectOf(window.low).bottomLeft();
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
    const QPointF first = frame.viewport.centreOf(window.low);
    const bool zerosOnDiscs = snapshot.draws(Layer::ColdSquares) && snapshot.sieved.empty();
    painter.setFont(Look::fontOfSize(numberSize(frame, window)));
    std::array batches{NumberBatch(painter.font()), NumberBatch(painter.font())};
    for (int row = 0; row < window.rows; ++row) {
        for (int column = 0; column < window.columns; ++column) {
            const int value = window.at(column, row);
            const QPointF centre = first + QPointF(column, -row) * frame.viewport.unit();
            const bool onDisc = value == 0 && zerosOnDiscs && !window.isRelative;
            if (value == GrundyWindow::unknown)
                continue;
            if (isVector(painter) ||
                window.isRelative) { // Glyph runs would not stay text, and have no signs.
                painter.setPen(onDisc ? theme.surface : theme.text);
                drawCentredText(painter, centre, leftToRight(valueText(value, window)));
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
    const GrundyWindow window = grundyWindow(frame);
    if (window.isEmpty() || (showsGrundyNumbers(frame) && !window.isRelative))
        return {};
    const double scale = frame.look.scale();
    const QRectF pane = frame.viewport.pane();
    return {frame.hasKeyBelow ? QPointF(pane.left(), frame.bounds.bottom())
                              : pane.topLeft() + QPointF(10, 10) * scale,
            QSizeF(window.isRelative ? 240 : 176, 48) * scale};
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
                         look.theme.heat(shade / (shades - 1.0)));

    const QRectF words(bar.bottomLeft(), QPointF(bar.right(), key.bottom()));
    const Qt::Alignment middle = Qt::AlignVCenter | Qt::AlignAbsolute;
    painter.setPen(look.theme.text);
    painter.setFont(look.font(0.88));
    const GrundyWindow window = grundyWindow(frame);
    painter.drawText(words, leftToRight(valueText(window.least, window)),
                     QTextOption(middle | Qt::AlignLeft));
    painter.drawText(words, leftToRight(valueText(window.most, window)),
                     QTextOption(middle | Qt::AlignRight));
    const QString name = QCoreApplication::translate("Board", "Grundy value");
    drawCentredText(painter, words.center(),
                    !window.isRelative ? name : name + (window.low.x > window.low.y ? " − x" : " − y"));
}

} // namespace wythoff
