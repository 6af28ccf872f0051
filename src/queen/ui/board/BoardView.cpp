#include "queen/ui/board/BoardView.h"

#include "common/paint/Shapes.h"
#include "common/widgets/Widgets.h"
#include "queen/text/SquareText.h"
#include "queen/ui/board/BoardInput.h"

#include <QGraphicsItem>

namespace wythoff {

class BoardView::LayerItem : public QGraphicsItem {
public:
    LayerItem(BoardView& view, BoardLayerPainter layer) : m_view(view), m_layer(layer) {}

    QRectF boundingRect() const override { return {0, 0, 32'768, 32'768}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        paintBoardLayer(*painter, m_layer,
                        {m_view.m_workspace.snapshot(), m_view.m_viewport, m_view.m_preferences.look(),
                         m_view.sceneRect(), m_view.m_pointer});
    }

private:
    BoardView& m_view;
    BoardLayerPainter m_layer;
};

BoardView::BoardView(Workspace& workspace, const Preferences& preferences)
    : m_workspace(workspace), m_preferences(preferences), m_followed(workspace.shownPosition()),
      m_sieveSteps(workspace.discovery().sieveSteps()), m_toast(makeLabel({}, "toast"))
{
    setAccessibleName(tr("Board"));
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    for (const BoardLayerPainter layer : boardLayers())
        scene()->addItem(new LayerItem(*this, layer));
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    setFrameShape(NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    m_input = std::make_unique<BoardInput>(*this, workspace);

    m_toast->setParent(this);
    m_toast->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_toast->setLayoutDirection(QGuiApplication::layoutDirection());
    m_toast->setAlignment(Qt::AlignCenter);
    m_toast->hide();
    m_toastTimer.setSingleShot(true);
    m_toastTimer.setInterval(5000);
    connect(&m_toastTimer, &QTimer::timeout, this, [this] { say({}); });

    m_flight.setDuration(260);
    m_flight.setEasingCurve(QEasingCurve::InOutQuad);
    m_flight.setKeyValues({{0, 0.0}, {1, 1.0}});
    connect(&m_flight, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        const std::optional<QLineF> path = m_viewport.lineOf(m_flightPath.from, m_flightPath.to);
        const std::optional<QLineF> seen = path ? clipped(*path, m_viewport.pane()) : std::nullopt;
        m_pointer.liftedAt = seen ? seen->pointAt(progress.toDouble()) : QPointF(-1000, -1000);
        viewport()->update();
    });
    connect(&m_flight, &QVariantAnimation::stateChanged, this, [this](QAbstractAnimation::State state) {
        if (state == QAbstractAnimation::Stopped)
            m_pointer.liftedQueen = -1;
        viewport()->update();
    });

    connect(&workspace, &Workspace::changed, this, &BoardView::refresh);
    connect(&workspace, &Workspace::said, this, &BoardView::say);
    connect(&workspace.game(), &GameModel::moved, this, &BoardView::animate);
    connect(&workspace.game(), &GameModel::started, this, [this] {
        // Turning a parameter, or placing a queen by a click, must not move the view.
        const std::vector<Square>& queens = m_workspace.shownPosition().queens;
        const bool inSight = std::all_of(queens.begin(), queens.end(),
                                         [this](const Square& queen) { return m_viewport.shows(queen); });
        if (!inSight && queens != m_followed.queens)
            showStart();
        m_followed = m_workspace.shownPosition();
        m_cursor = m_followed.queen();
        m_flight.stop();
        say({});
    });
    connect(&workspace.practice(), &Practice::posed, this, &BoardView::showStart);
    connect(&workspace.stage(), &Stage::withdrawn, this, [this] { say({}); });
    connect(&workspace.stage(), &Stage::framed, this, &BoardView::showFramed);
    connect(&workspace.stage(), &Stage::squareSought, this, &BoardView::seek);
    connect(&workspace.stage(), &Stage::selectionChanged, this, [this] {
        if (const std::optional<Square>& selection = m_workspace.stage().staging().selection;
            selection && !m_viewport.visible().contains(*selection))
            navigate([&](Viewport& viewport) { viewport.reveal(*selection); });
    });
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
    viewport()->update();
    m_workspace.stage().setView(m_viewport.framed());
}

void BoardView::keepShowing(const Region& region)
{
    navigate([&](Viewport& viewport) { viewport.show(region); });
    m_kept = region;
}

void BoardView::fitGame()
{
    const Region game = regionOfGame(m_workspace.shownPosition());
    keepShowing(game.width() < 10 ? cornerBox(10) : game);
}

void BoardView::showStart()
{
    constexpr int widestPlayable = 112;
    const Position& position = m_workspace.shownPosition();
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
    if (const std::optional<Region> view = m_workspace.stage().framedView())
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
    QString text = m_workspace.narration().describe(square);
    const GrundyPtr& grundy = m_workspace.game().solutions().grundy();
    const Movement& movement = m_workspace.game().rules().movement;
    if (m_workspace.stage().draws(Layer::Grundy) && grundy && grundy->covers(square) &&
        movement.onBoard(square))
        text += u' ' + mexText(movement, *grundy, square);
    return text;
}

void BoardView::animate(const Position& before, const Move& move)
{
    const bool wasDragged = m_pointer.liftedQueen >= 0 && m_flight.state() == QAbstractAnimation::Stopped;
    m_flight.stop();
    if (move.setsPawns || wasDragged || !m_preferences.animates() || m_workspace.practice().isActive())
        return;
    m_flightPath = {before.queens[move.queen], move.to};
    m_pointer.liftedQueen = move.queen;
    m_pointer.liftedAt = m_viewport.centreOf(m_flightPath.from);
    m_flight.start();
}

void BoardView::followGame()
{
    const Position& position = m_workspace.shownPosition();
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
}

void BoardView::followSieve()
{
    const int steps = m_workspace.discovery().sieveSteps();
    const std::vector<Square>& sieved = m_workspace.snapshot().sieved;
    if (std::exchange(m_sieveSteps, steps) < steps && !sieved.empty() &&
        !m_viewport.shows(sieved.back().upper()))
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
        const bool queenIsHigh = m_viewport.centreOf(m_workspace.shownPosition().queen()).y() <
                                 pane.top() + height + 14 + m_viewport.unit();
        m_toast->setGeometry(pane.center().x() - width / 2,
                             queenIsHigh ? pane.bottom() - height - 12 : pane.top() + 12, width, height);
        m_toastTimer.start();
    }
    refresh();
}

void BoardView::refresh()
{
    followGame();
    followSieve();
    const Narration narration = m_workspace.narration();
    const Position& position = m_workspace.shownPosition();
    QStringList queens;
    for (const Square& queen : position.queens)
        queens << leftToRight(fullText(queen));
    QStringList parts{tr("Queen on %1.").arg(queens.join(", "))};
    if (m_workspace.practice().isActive())
        parts << m_workspace.practice().text();
    else
        parts << narration.lastAct() << narration.headlineSentence() << narration.standing()
              << narration.imitationCounts();
    if (m_pointer.cursor)
        parts << tr("Cursor: %1").arg(describe(m_cursor));
    parts << m_toast->text();
    parts.removeAll(QString());
    if (const QString description = parts.join(u' '); description != accessibleDescription())
        setAccessibleDescription(description);
    if (m_pointer.hovered || m_pointer.cursor)
        emit pointedAt(describe(m_pointer.cursor ? m_cursor : *m_pointer.hovered));
    viewport()->update();
}

} // namespace wythoff
