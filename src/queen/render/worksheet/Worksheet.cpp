#include "queen/render/worksheet/Worksheet.h"

#include "common/paint/Shapes.h"
#include "queen/render/board/BoardPainter.h"
#include "queen/render/board/MoveDiagram.h"
#include "queen/solver/Judge.h"
#include "queen/text/MoveText.h"
#include "queen/text/SquareText.h"

namespace wythoff {
namespace {

/// Writes one page from top to bottom.
class WorksheetWriter : private SheetWriter {
    Q_DECLARE_TR_FUNCTIONS(WorksheetWriter)

public:
    /// Of a level, the front has the board and the back the other exercises.
    struct Sheet {
        WorksheetPage page;
        bool isBack = false;
    };

    WorksheetWriter(QPainter& page, const Variant& variant, const SolutionPtr& solution,
                    const WorksheetOptions& options, const Exercises& exercises)
        : SheetWriter(page, options.paper), m_variant(variant), m_judge(variant.rules(), solution),
          m_solution(solution), m_options(options), m_exercises(exercises)
    {
    }

    void write(const Sheet& sheet)
    {
        const bool isKey = sheet.page == WorksheetPage::Key;
        if (sheet.isBack)
            heading(titleOf(m_variant.title(), sheet.page) + " · " + versionName(m_options));
        else
            writeHead(sheet.page);
        if (sheet.page == WorksheetPage::Boards) {
            m_options.hasSmallBoards ? writeSmallBoards() : writeCoinBoard();
            return;
        }
        if (!sheet.isBack)
            writeShading(isKey);
        if (sheet.isBack || !m_options.level)
            writePositions(isKey);
        if (sheet.isBack)
            writeQuestions(isKey);
    }

private:
    void writeHead(WorksheetPage page)
    {
        constexpr double diagram = 98;
        const double top = room.top();
        MoveDiagram({room.right() - diagram, top, diagram, diagram})
            .paint(painter, m_variant.rules().movement, look.theme);
        text(titleOf(m_variant.title(), page), look.font(1.7, true), 8, diagram + 16);
        if (m_options.level && page != WorksheetPage::Boards)
            text(versionName(m_options), look.font(1, true), 8, diagram + 16);
        paragraph(m_variant.summary() + u' ' +
                      (m_variant.rules().misere ? tr("Whoever makes the last move loses.")
                                                : tr("Whoever makes the last move wins.")),
                  diagram + 16);
        if (page == WorksheetPage::Exercises)
            nameLine(diagram + 16);
        room.setTop(std::max(room.top(), top + diagram) + 12);
    }

    void writeShading(bool solved)
    {
        const bool hasTable = m_exercises.tableRows > 0;
        heading(tr("1. Work back from the corner"));
        paragraph(
            tr("A square is cold if the player who must move from it loses, and hot if that player can win. "
               "Shade the cold squares.") +
            (hasTable ? u' ' + tr("Then list the cold squares with x ≤ y in order, until the table is full.")
                      : QString()));
        const int side = m_exercises.side;
        if (!m_options.level) {
            const double width = std::min(room.width() * 0.62, room.height() - 265);
            const QRectF row = take(width + 14);
            board({row.topLeft(), QSizeF(width, width)}, {side, side}, solved);
            table({row.left() + width + 20, row.top() + 7, row.width() - width - 20, width - 30}, solved);
            return;
        }
        const double tableHeight = hasTable ? 21.0 * (m_exercises.tableRows + 1) : 0;
        board(take(std::min(room.width(), room.height() - tableHeight - 10)), {side, side}, solved);
        if (hasTable)
            table({room.left() + room.width() * 0.15, room.top() + 10, room.width() * 0.7, tableHeight},
                  solved);
    }

    /// Nine squares across make each about 19 mm wide.
    void writeCoinBoard()
    {
        paragraph(tr("One player puts a coin on a square, and the other chooses who begins."));
        constexpr int columns = 9;
        const QRectF bounds = room.adjusted(-20, 0, 20, 0);
        const int rows = std::clamp(static_cast<int>(bounds.height() / bounds.width() * columns), 1, 11);
        board(bounds, {columns, rows}, false);
    }

    void writeSmallBoards()
    {
        heading(tr("Boards to play on"));
        paragraph(tr("One player marks a square with a pencil, and the other chooses who begins."));
        const double side = std::min(room.width() / 2, room.height() / 3);
        for (int row = 0; row < 3; ++row) {
            for (int column = 0; column < 2; ++column)
                board({room.left() + (column + 0.5) * room.width() / 2 - side / 2, room.top() + row * side,
                       side, side},
                      {m_exercises.side, m_exercises.side}, false);
        }
    }

    /// White squares, which can be shaded, as large as fit.
    void board(const QRectF& bounds, const QSize& squares, bool solved)
    {
        Look white{Theme::print(), 12};
        white.theme.darkSquare = white.theme.lightSquare;
        const QRectF inside = bounds.adjusted(30, 18, -18, -24);
        QRectF pane({}, QSizeF(squares).scaled(inside.size(), Qt::KeepAspectRatio));
        pane.moveTopLeft({inside.center().x() - pane.width() / 2, inside.top()});
        Viewport viewport;
        viewport.setPane(pane);
        viewport.show({{0, 0}, {squares.width() - 1, squares.height() - 1}});
        DisplayState display{.layers = Layer::Squares | Layer::Coordinates};
        display.layers.setFlag(Layer::ColdSquares, solved);
        const Snapshot snapshot = Snapshot::of(
            m_variant, m_solution, m_variant.rules().start({{squares.width(), squares.height()}}), display);
        paintBoard(painter, {snapshot, viewport, white, pane.adjusted(-30, -18, 18, 24)});

        const Step missing = m_variant.rules().movement.missingCorner();
        if (!missing.isZero())
            painter.fillRect(viewport.rectOf(Region{{0, 0}, {missing.dx - 1, missing.dy - 1}}) & pane,
                             Qt::lightGray);
        painter.setPen(QPen(Qt::black, 0.7));
        for (int column = 0; column <= squares.width(); ++column)
            painter.drawLine(
                QLineF(pane.topLeft(), pane.bottomLeft()).translated(column * viewport.unit(), 0));
        for (int row = 0; row <= squares.height(); ++row)
            painter.drawLine(QLineF(pane.topLeft(), pane.topRight()).translated(0, row * viewport.unit()));
        painter.setFont(white.font(1.15, true));
        drawCentredText(painter, pane.bottomRight() + QPointF(11, 11), QStringLiteral("x"));
        drawCentredText(painter, pane.topLeft() - QPointF(11, 11), QStringLiteral("y"));
    }

    void table(const QRectF& rect, bool solved)
    {
        const int rows = m_exercises.tableRows;
        painter.setPen(QPen(Qt::black, 1));
        painter.setBrush(Qt::NoBrush);
        const std::vector<Square> pairs =
            solved && rows > 0 ? tablePairs(*m_solution, rows) : std::vector<Square>();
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
            painter.setFont(look.font(1, row < 0));
            for (int column = 0; column < 5; ++column) {
                const QRectF box(rect.topLeft() + QPointF(column * cell.width(), (row + 1) * cell.height()),
                                 cell);
                painter.drawRect(box);
                drawCentredText(painter, box.center(), cells.value(column));
            }
        }
    }

    void writePositions(bool solved)
    {
        heading(tr("2. Find a winning move"));
        paragraph(tr("From each square, write where you would move, or “none” if the square is cold."));
        const std::vector<Square>& squares = m_exercises.positions;
        const QSizeF cell(room.width() / 2, std::min(m_options.level ? 56.0 : 80.0, room.height() / 4));
        painter.setFont(look.font());
        for (int index = 0; index < std::ssize(squares); ++index) {
            const Position position = m_variant.rules().start({squares[index]});
            const Heat heat = m_judge.heat(position);
            QString answer(28, u'_');
            if (solved)
                answer = heat == Heat::Hot    ? movesText(position, m_judge.wins(position))
                         : heat == Heat::Cold ? tr("none")
                                              : heatText(heat);
            const int column = index / 4;
            const QRectF box(room.topLeft() + QPointF(column * cell.width(), index % 4 * cell.height()),
                             cell);
            painter.drawText(box.adjusted(0, 0, -12, 0), Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap,
                             tr("From %1: %2").arg(shortText(squares[index]), answer));
        }
        take(4 * cell.height() + 16);
    }

    void writeQuestions(bool solved)
    {
        heading(tr("3. What do you notice?"));
        for (const Exercises::Question& question : m_exercises.questions) {
            take(8);
            paragraph(question.text);
            if (solved)
                text(question.answer, look.font(1, true), 24);
            else
                lines(4);
        }
    }

    const Variant& m_variant;
    Judge m_judge;
    SolutionPtr m_solution;
    const WorksheetOptions& m_options;
    const Exercises& m_exercises;
};

} // namespace

Figure worksheetFigure(const Variant& variant, const WorksheetOptions& options, Progress& progress)
{
    // Only the key of the hard level speaks of beams that must be estimated.
    const bool needsBeams =
        options.level == WorksheetLevel::Hard && options.pages.back() == WorksheetPage::Key;
    const SolutionPtr solution =
        variant.method().solve(std::max<BigInt>(variant.method().quickBound(), 63), progress);
    const Exercises exercises =
        options.level ? Exercises::ofLevel(variant, *solution, *options.level, options.version,
                                           needsBeams ? variant.method().beams(progress) : solution->beams())
                      : Exercises::ofSide(variant, *solution, options.side);
    std::vector<WorksheetWriter::Sheet> sheets;
    for (const WorksheetPage page : options.pages) {
        sheets.push_back({page});
        if (options.level && page != WorksheetPage::Boards)
            sheets.push_back({page, true});
    }
    return SheetWriter::figure(
        variant.title(), options.paper, static_cast<int>(sheets.size()), [=](QPainter& painter, int page) {
            WorksheetWriter(painter, variant, solution, options, exercises).write(sheets.at(page));
        });
}

} // namespace wythoff
