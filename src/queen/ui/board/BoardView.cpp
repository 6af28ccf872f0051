#include "queen/ui/board/BoardView.h"

#include "common/paint/Shapes.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "queen/text/SquareText.h"
#include "queen/ui/board/BoardInput.h"

#include <QGuiApplication>

namespace wythoff {

BoardView::BoardView(const GameModel& game, DisplayModel& display, const SnapshotModel& snapshots,
                     BoardController& controller, const Messages& messages, const Preferences& preferences)
    : m_display(display), m_snapshots(snapshots), m_preferences(preferences),
      m_followed(snapshots.position()), m_sieveSteps(display.state().sieveSteps),
      m_toast(makeLabel({}, "toast"))
{
    setAccessibleName(tr("Board"));
    setUpCanvas(this);
    m_items = new BoardItems(*scene(), [this] {
        return BoardFrame{m_snapshots.current(), m_viewport, m_preferences.look(), sceneRect(), m_pointer};
    });
    setViewportUpdateMode(FullViewportUpdate);
    m_input = std::make_unique<BoardInput>(*this, snapshots, controller);

    m_toast->setParent(this);
    m_toast->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_toast->setLayoutDirection(QGuiApplication::layoutDirection());
    m_toast->setAlignment(Qt::AlignCenter);
    m_toast->hide();
    m_toastTimer.setSingleShot(true);
    m_toastTimer.setInterval(Messages::shownMilliseconds);
    connect(&m_toastTimer, &QTimer::timeout, this, [this] { say({}); });

    connect(&snapshots, &SnapshotModel::changed, this, &BoardView::refresh);
    connect(&messages, &Messages::posted, this, &BoardView::say);
    game.onChange(GameModel::PositionChanged, this, [this, &history = game.history()](int changes) {
        if ((changes & GameModel::Started) != 0)
            followStart();
        else
            followPosition();
        if ((changes & GameModel::Moved) != 0)
            animate(history.position(history.cursor() - 1), history.moves()[history.cursor() - 1]);
        refresh();
    });
    display.onChange(DisplayModel::Withdrawn, this, [this] { say({}); });
    connect(&display, &DisplayModel::framed, this, &BoardView::showFramed);
    connect(&display, &DisplayModel::fitted, this, &BoardView::fitGame);
    connect(&display, &DisplayModel::squareSought, this, &BoardView::seek);
    display.onChange(DisplayModel::SelectionChanged, this, &BoardView::followSelection);
    display.onChange(DisplayModel::SieveChanged, this, &BoardView::followSieve);
    connect(&preferences, &Preferences::lookChanged, this, &BoardView::layOut);
    m_cursor = m_followed.queen();
    showFramed();
    refresh();
}

void BoardView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    layOut();
}

void BoardView::layOut()
{
    setSceneRect(viewport()->rect());
    m_viewport.setPane(boardPane(sceneRect(), m_preferences.look()));
    if (m_kept)
        keepShowing(Region(*m_kept));
    else
        navigate([](Viewport&) {});
    say(m_toast->text());
}

void BoardView::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    if (!hasFocus() || !m_pointer.cursor)
        return;
    painter->setPen(QPen(m_preferences.look().theme.text, 2));
    painter->drawRect(m_viewport.pane().adjusted(-1, -1, 1, 1));
}

void BoardView::navigate(const std::function<void(Viewport&)>& change)
{
    m_kept.reset();
    change(m_viewport);
    m_items->landQueens();
    redraw();
    m_display.setView(m_viewport.framed());
}

void BoardView::keepShowing(const Region& region)
{
    m_kept = region;
    m_viewport.show(region);
    m_items->landQueens();
    redraw();
    m_display.setFittedView(m_viewport.framed(), *m_kept);
}

void BoardView::fitGame()
{
    const Region game = regionOfGame(m_snapshots.position());
    keepShowing(game.width() < 10 ? cornerBox(10) : game);
}

void BoardView::showStart()
{
    constexpr int widestPlayable = 112;
    const Position& position = m_snapshots.position();
    const Square& queen = position.queen();
    if (regionOfGame(position).width() <= widestPlayable) {
        fitGame();
        return;
    }
    const Square low{std::max<BigInt>(0, queen.x - 11), std::max<BigInt>(0, queen.y - 11)};
    keepShowing({low, {low.x + 15, low.y + 15}});
}

void BoardView::showFramed()
{
    if (const std::optional<Region> view = m_display.framedView())
        keepShowing(*view);
    else
        showStart();
}

void BoardView::seek(const Square& square)
{
    if (!m_viewport.shows(square) || m_viewport.unit() < 8)
        navigate([&](Viewport& viewport) {
            viewport.centreOn(square, viewport.unit() < 8 ? 36 : viewport.unit());
        });
    m_cursor = square;
    if (m_pointer.cursor)
        m_pointer.cursor = square;
    refresh();
}

void BoardView::zoomBy(double factor)
{
    const QPointF mouse = mapFromGlobal(QCursor::pos());
    QPointF about = m_viewport.pane().center();
    if (m_pointer.hovered && m_viewport.pane().contains(mouse))
        about = mouse;
    else if (m_viewport.shows(m_cursor) && (m_pointer.cursor || !m_viewport.shows({0, 0})))
        about = m_viewport.centreOf(m_cursor);
    else if (m_viewport.shows({0, 0}))
        about = m_viewport.pane().bottomLeft();
    navigate([&](Viewport& viewport) { viewport.zoomAbout(about, factor); });
}

void BoardView::moveCursor(const Square& square)
{
    m_cursor = square;
    m_pointer.cursor = square;
    if (!m_viewport.shows(square))
        navigate([&](Viewport& viewport) { viewport.reveal(square); });
    say({});
    emit pointedAt(describe(square));
}

void BoardView::hideCursor()
{
    m_pointer.cursor.reset();
    viewport()->update();
}

void BoardView::setPointer(const BoardPointer& pointer)
{
    if (pointer.hovered != m_pointer.hovered)
        emit pointedAt(pointer.hovered ? describe(*pointer.hovered) : QString());
    m_pointer = pointer;
    viewport()->update();
}

QString BoardView::describe(const Square& square) const
{
    QString text = m_snapshots.narration().describe(square);
    const GrundyPtr& grundy = m_snapshots.current().grundy;
    const Movement& movement = m_snapshots.current().variant.rules().movement;
    if (m_display.draws(Layer::Grundy) && grundy && grundy->covers(square) && movement.onBoard(square))
        text += u' ' + mexText(movement, *grundy, square);
    else if (const GrundyRowsPtr& edges = m_snapshots.current().edges;
             m_display.draws(Layer::Grundy) && edges && edges->covers(square))
        text += u' ' + edgeValueText(*edges, square);
    return text;
}

void BoardView::animate(const Position& before, const Move& move)
{
    if (move.setsPawns || !m_preferences.animates() || !m_display.draws(Layer::Queens))
        return;
    const std::optional<QLineF> path = m_viewport.lineOf(before.queens[move.queen], move.to);
    if (const std::optional<QLineF> seen = path ? clipped(*path, m_viewport.pane()) : std::nullopt)
        m_items->queen(move.queen).fly(*seen);
}

void BoardView::followStart()
{
    // Turning a parameter, or placing a queen by a click, must not move the view.
    const std::vector<Square>& queens = m_snapshots.position().queens;
    const bool inSight = std::all_of(queens.begin(), queens.end(),
                                     [this](const Square& queen) { return m_viewport.shows(queen); });
    if (!inSight && queens != m_followed.queens)
        showStart();
    m_followed = m_snapshots.position();
    m_cursor = m_followed.queen();
    m_items->landQueens();
    say({});
}

void BoardView::followSelection()
{
    if (const std::optional<Square> selection = m_display.state().selection;
        selection && !m_viewport.visible().contains(*selection))
        navigate([&](Viewport& viewport) { viewport.reveal(*selection); });
}

void BoardView::followPosition()
{
    const Position& position = m_snapshots.position();
    if (position == m_followed)
        return;
    const auto moved = std::mismatch(position.queens.begin(), position.queens.end(),
                                     m_followed.queens.begin(), m_followed.queens.end());
    m_cursor = moved.first != position.queens.end() ? *moved.first : position.queen();
    m_followed = position;
    if (m_pointer.cursor)
        m_pointer.cursor = m_cursor;
    if (!m_viewport.shows(m_cursor))
        navigate([this](Viewport& viewport) { viewport.reveal(m_cursor); });
    m_toast->clear();
    m_toast->hide();
    m_items->landQueens();
}

void BoardView::followSieve()
{
    const int steps = m_display.state().sieveSteps;
    const std::vector<Square>& sieved = m_snapshots.current().sieved;
    if (std::exchange(m_sieveSteps, steps) < steps && !sieved.empty() &&
        !(m_viewport.shows(sieved.back()) && m_viewport.shows(sieved.back().mirrored())))
        keepShowing(cornerBox(sieved.back().larger() * 5 / 4 + 2));
}

void BoardView::say(const QString& text)
{
    m_toast->setVisible(!text.isEmpty());
    m_toast->setText(text);
    if (!text.isEmpty()) {
        const int width =
            std::min(m_toast->fontMetrics().horizontalAdvance(text) + 44, this->width() * 4 / 5);
        const int height = m_toast->heightForWidth(width);
        const QRect pane = m_viewport.pane().toRect();
        const bool queenIsHigh = m_viewport.centreOf(m_snapshots.position().queen()).y() <
                                 pane.top() + height + 14 + m_viewport.unit();
        m_toast->setGeometry(pane.center().x() - width / 2,
                             queenIsHigh ? pane.bottom() - height - 12 : pane.top() + 12, width, height);
        m_toastTimer.start();
    }
    refresh();
}

void BoardView::refresh()
{
    const Position& position = m_snapshots.position();
    QStringList queens;
    for (const Square& queen : position.queens)
        queens << leftToRight(fullText(queen));
    QStringList parts{tr("Queen on %1.").arg(queens.join(", "))};
    parts << m_snapshots.account();
    if (m_pointer.cursor)
        parts << tr("Cursor: %1").arg(describe(m_cursor));
    parts << m_toast->text();
    parts.removeAll(QString());
    if (const QString description = parts.join(u' '); description != accessibleDescription())
        setAccessibleDescription(description);
    if (m_pointer.hovered || m_pointer.cursor)
        emit pointedAt(describe(m_pointer.cursor ? m_cursor : *m_pointer.hovered));
    redraw();
}

void BoardView::redraw()
{
    m_items->placePieces();
    viewport()->update();
}

} // namespace wythoff
