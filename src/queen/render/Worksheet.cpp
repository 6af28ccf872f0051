#include "queen/render/Worksheet.h"

#include "common/paint/Shapes.h"
#include "queen/render/board/BoardPainter.h"
#include "queen/render/board/MoveDiagram.h"
#include "queen/solver/Judge.h"
#include "queen/text/MoveText.h"
#include "queen/text/SquareText.h"

#include <QLocale>

namespace wythoff {
namespace {

/// Writes one page from top to bottom.
class WorksheetWriter {
    Q_DECLARE_TR_FUNCTIONS(WorksheetWriter)

public:
    WorksheetWriter(QPainter& painter, const Variant& variant, const SolutionPtr& solution,
                    const QSizeF& size, int side)
        : m_painter(painter), m_variant(variant), m_judge(variant.rules(), solution), m_solution(solution),
          m_room(QRectF({}, size).adjusted(56, 52, -56, -48)), m_side(side)
    {
        painter.fillRect(QRectF({}, size), Qt::white);
        painter.setLayoutDirection(QLocale().textDirection());
    }

    void write(WorksheetPage page)
    {
        const bool isKey = page == WorksheetPage::Key;
        writeHead(isKey);
        if (page == WorksheetPage::Boards) {
            writeBoards();
            return;
        }
        heading(tr("1. Work back from the corner"));
        paragraph(tr(
            "A square is cold if the player to move there loses, and hot if that player can win. Shade the "
            "cold squares, then list those with x ≤ y in order."));
        const double side = std::min(m_room.width() * 0.62, m_room.height() - 265);
        const QRectF row = take(side + 14);
        board({row.topLeft(), QSizeF(side, side)}, isKey);
        table({row.left() + side + 20, row.top() + 7, row.width() - side - 20, side - 30}, isKey);
        heading(tr("2. Find a winning move"));
        paragraph(tr("From each square, write where you would move, or “none” if the square is cold."));
        positions(isKey);
    }

private:
    QRectF take(double height)
    {
        const QRectF strip(m_room.topLeft(), QSizeF(m_room.width(), height));
        m_room.setTop(strip.bottom());
        return strip;
    }

    void text(const QString& words, const QFont& font, double gap, double indent = 0)
    {
        m_painter.setFont(font);
        m_painter.setPen(Qt::black);
        QRectF used;
        m_painter.drawText(m_room.adjusted(0, 0, -indent, 0), Qt::TextWordWrap | Qt::AlignLeft, words, &used);
        take(used.height() + gap);
    }
    void heading(const QString& words) { text(words, m_look.font(1.2, true), 4); }
    void paragraph(const QString& words, double indent = 0) { text(words, m_look.font(), 8, indent); }

    void writeHead(bool isKey)
    {
        constexpr double diagram = 98;
        const double top = m_room.top();
        MoveDiagram({m_room.right() - diagram, top, diagram, diagram})
            .paint(m_painter, m_variant.rules().movement, m_look.theme);
        text(isKey ? tr("Answer key: %1").arg(m_variant.title()) : m_variant.title(), m_look.font(1.7, true),
             8, diagram + 16);
        paragraph(m_variant.family().summary + u' ' +
                      (m_variant.rules().misere ? tr("Whoever makes the last move loses.")
                                                : tr("Whoever makes the last move wins.")),
                  diagram + 16);
        if (!isKey)
            paragraph(tr("Name: %1").arg(QString(40, u'_')), diagram + 16);
        m_room.setTop(std::max(m_room.top(), top + diagram) + 12);
    }

    void writeBoards()
    {
        heading(tr("Boards to play on"));
        paragraph(tr("One player puts a coin on a square, and the other chooses who begins."));
        const double side = std::min(m_room.width() / 2, m_room.height() / 3);
        for (int row = 0; row < 3; ++row) {
            for (int column = 0; column < 2; ++column)
                board({m_room.left() + (column + 0.5) * m_room.width() / 2 - side / 2,
                       m_room.top() + row * side, side, side},
                      false);
        }
    }

    void board(const QRectF& bounds, bool solved)
    {
        const Look look{Theme::print(), 11};
        QRectF pane = boardPane(bounds, look);
        pane.setSize(QSizeF(1, 1) * std::min(pane.width(), pane.height()));
        Viewport viewport;
        viewport.setPane(pane);
        viewport.show(cornerBox(m_side));
        Staging staging{.layers = Layer::Squares | Layer::Coordinates};
        staging.layers.setFlag(Layer::ColdSquares, solved);
        const Snapshot snapshot =
            Snapshot::of(m_variant, m_solution, m_variant.rules().start({{m_side, m_side}}), staging);
        paintBoard(m_painter, {snapshot, viewport, look, bounds});
        m_painter.setPen(QPen(Qt::black, 1));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(pane);
    }

    void table(const QRectF& rect, bool solved)
    {
        const int rows = std::clamp(static_cast<int>(pairsOnBoard().size()), 3, 12);
        const int known = static_cast<int>(clampToMachine(m_solution->pairCount().value_or(rows), 0, rows));
        const std::vector<Square> pairs =
            solved && known > 0 ? m_solution->pairs(0, known) : std::vector<Square>();
        const QSizeF cell(rect.width() / 5, rect.height() / (rows + 1));
        for (int row = -1; row < rows; ++row) {
            QStringList cells{QString::number(row)};
            if (row < 0) {
                cells = {"n", "x", "y", leftToRight(QStringLiteral("y − x")), "y/x"};
            } else if (row < std::ssize(pairs)) {
                const Square& pair = pairs[row];
                cells << fullText(pair.x) << fullText(pair.y) << fullText(BigInt(pair.y - pair.x))
                      << (pair.x == 0 ? QStringLiteral("–") : ratioText(pair.y, pair.x, 2));
            }
            m_painter.setFont(m_look.font(1, row < 0));
            for (int column = 0; column < 5; ++column) {
                const QRectF box(rect.topLeft() + QPointF(column * cell.width(), (row + 1) * cell.height()),
                                 cell);
                m_painter.drawRect(box);
                drawCentredText(m_painter, box.center(), cells.value(column));
            }
        }
    }

    std::vector<Square> pairsOnBoard() const
    {
        std::vector<Square> pairs = m_solution->coldIn(cornerBox(m_side));
        std::erase_if(pairs, [](const Square& square) { return square.x > square.y; });
        return pairs;
    }

    /// Squares of the worksheet's own board, unless the rule's corner is missing there.
    std::vector<Square> exercises() const
    {
        const Movement& movement = m_variant.rules().movement;
        std::vector<Square> squares;
        for (const Cell cell : {Cell{4, 3}, Cell{5, 8}, Cell{9, 4}, Cell{7, 10}, Cell{11, 9}, Cell{8, 11}}) {
            Square square = Cell{cell.x * m_side / 12, cell.y * m_side / 12}.square();
            square.x += movement.onBoard(square) ? 0 : movement.missingCorner().dx;
            squares.push_back(square);
        }
        if (const std::vector<Square> pairs = pairsOnBoard();
            pairs.size() > 2) { // Some answers should be "none".
            squares.push_back(std::exchange(squares.at(2), pairs.at(pairs.size() - 2)));
            squares.push_back(
                std::exchange(squares.at(5), m_solution->lowerPair(big(std::ssize(pairs) - 1))));
        }
        return squares;
    }

    void positions(bool solved)
    {
        const std::vector<Square> squares = exercises();
        const QSizeF cell(m_room.width() / 2, std::min(80.0, m_room.height() / 4));
        m_painter.setFont(m_look.font());
        for (int index = 0; index < std::ssize(squares); ++index) {
            const Position position = m_variant.rules().start({squares[index]});
            const Heat heat = m_judge.heat(position);
            QString answer(28, u'_');
            if (solved)
                answer = heat == Heat::Hot    ? movesText(position, m_judge.winningMoves(position))
                         : heat == Heat::Cold ? tr("none")
                                              : heatText(heat);
            const int column = index / 4;
            const QRectF box(m_room.topLeft() + QPointF(column * cell.width(), index % 4 * cell.height()),
                             cell);
            m_painter.drawText(box.adjusted(0, 0, -12, 0),
                               Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap,
                               tr("From %1: %2").arg(shortText(squares[index]), answer));
        }
    }

    QPainter& m_painter;
    const Variant& m_variant;
    Judge m_judge;
    SolutionPtr m_solution;
    Look m_look{Theme::print(), 13};
    QRectF m_room;
    int m_side;
};

} // namespace

Figure worksheetFigure(const Variant& variant, const std::vector<WorksheetPage>& pages,
                       QPageSize::PageSizeId paper, int side)
{
    Progress progress;
    const SolutionPtr solution = variant.method().solve(variant.method().quickBound(), progress);
    const QSizeF size = QPageSize(paper).size(QPageSize::Inch) * 96;
    return {variant.title(), size,
            [=](QPainter& painter, int page) {
                WorksheetWriter(painter, variant, solution, size, side).write(pages.at(page));
            },
            static_cast<int>(pages.size()), QPageSize(paper)};
}

} // namespace wythoff
