#include "gallery/ui/BoardView.h"

#include "common/widgets/input/TabFocus.h"
#include "gallery/boards/NetworkLayout.h"
#include "gallery/model/Narration.h"
#include "gallery/ui/EdgeButtons.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <cmath>

namespace wythoff::gallery {
namespace {

QPointF centreOf(const BoardPicture::Spot& spot)
{
    return spot.area.boundingRect().center();
}

} // namespace

BoardView::BoardView(const PlayModel& play, MoveEntry& entry, Setup& setup, const Preferences& preferences)
    : m_play(play), m_entry(entry), m_setup(setup), m_preferences(preferences),
      m_edges(new EdgeButtons(setup, this))
{
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    onTabbedTo(this, [this] { moveCursor({}); });
    connect(&entry, &MoveEntry::changed, this, &BoardView::refresh);
    connect(&setup, &Setup::changed, this, &BoardView::refresh);
    connect(&setup, &Setup::openChanged, this, &BoardView::refresh);
    connect(&preferences, &Preferences::lookChanged, this, &BoardView::refresh);
    m_slide.setStartValue(0.0);
    m_slide.setEndValue(1.0);
    m_slide.setDuration(260);
    m_slide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_slide, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    play.onChange(PlayModel::PositionChanged, this, [this](int changes) {
        m_pressedAt.reset();
        m_grasped.reset();
        m_slide.stop();
        if ((changes & PlayModel::Moved) != 0 && m_preferences.animates() && !m_isDropping && isVisible() &&
            picture().hasMotion())
            m_slide.start();
    });
    play.onChange(PlayModel::Started, this, [this] {
        m_cursor.reset();
        m_showsCursor = false;
    });
    refresh();
}

BoardPicture& BoardView::picture()
{
    const int room = m_setup.isOpen() ? EdgeButtons::room : 0;
    if (!m_picture)
        m_picture = BoardPicture::of(scene(), rect().adjusted(0, 0, -room, -room), m_preferences.look());
    return *m_picture;
}

void BoardView::refresh()
{
    m_picture.reset();
    m_edges->placeAround(m_setup.isOpen() ? picture().frame() : QRectF());
    describe();
    update();
}

void BoardView::describe()
{
    const Narration narration(m_play);
    const Board& board = m_setup.isOpen() ? m_setup.board() : m_play.record().board();
    QStringList parts{textOf(board)};
    if (!m_setup.isOpen())
        parts << narration.lastMove() << m_play.headline() << narration.totals() << narration.standing()
              << m_entry.message();
    if (const int spot = m_showsCursor ? cursorSpot() : -1; spot >= 0)
        parts << tr("Cursor: %1").arg(spotText(board, picture().spots()[spot].pick));
    parts.removeAll(QString());
    setAccessibleDescription(parts.join(u'\n'));
}

void BoardView::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void BoardView::paintEvent(QPaintEvent* /*event*/)
{
    const Look& look = m_preferences.look();
    BoardPicture& shown = picture();
    const bool carries = m_grasped && m_pointer && m_pressedAt && shown.canCarry(*m_grasped);
    shown.setMotion({isSliding() ? m_slide.currentValue().toDouble() : 1, carries ? m_grasped : std::nullopt,
                     carries ? *m_pointer - *m_pressedAt : QPointF()});
    QPainter painter(this);
    shown.paint(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::optional<Pick> aim =
        carries && m_entry.draft().empty() ? m_grasped : pickAt(m_pointer ? m_pointer : m_pressedAt);
    if (aim && (m_setup.isOpen() || m_entry.draws()))
        shown.outline(painter, {*aim}, QPen(look.theme.accent, 2 * look.scale()));
    else if (aim)
        shown.shade(painter, m_entry.landingOf(m_entry.draftWith(*aim)), 0.25);
    if (const int spot = m_showsCursor ? cursorSpot() : -1; spot >= 0)
        painter.strokePath(shown.spots()[spot].area.simplified(),
                           QPen(look.theme.text, 2 * look.scale(), Qt::DashLine));
    if (m_setup.isOpen() && m_pressedAt && m_pointer && shown.dotAt(*m_pressedAt) >= 0) {
        painter.setPen(QPen(look.theme.accent, 2 * look.scale(), Qt::DashLine));
        painter.drawLine(*m_pressedAt, *m_pointer);
    }
}

void BoardView::activate(const Pick& pick, int step)
{
    if (m_setup.isOpen())
        m_setup.setBoard(edited(m_setup.board(), pick.spot, step));
    else if (m_entry.draws())
        m_entry.toggleDrawing({pick.spot, pick.spot});
    else if (step > 0)
        m_entry.pick(pick);
    else
        m_entry.cancel();
}

bool BoardView::drawNetwork(const QPointF& from, const QPointF& to, int step)
{
    if (!m_setup.isOpen() || !std::holds_alternative<Network>(m_setup.board()))
        return false;
    Network network = std::get<Network>(m_setup.board());
    const int first = picture().dotAt(from);
    const int second = picture().dotAt(to);
    if (first < 0 && (picture().spotAt(from) >= 0 || second >= 0 || step < 0))
        return false;
    if (first < 0)
        addDot(network, picture().placeAt(to));
    else if (step < 0)
        removeDot(network, first);
    else if (second >= 0 && second != first)
        addLink(network, first, second);
    else if (QLineF(from, to).length() >= QApplication::startDragDistance())
        moveDot(network, first, picture().placeAt(to));
    m_setup.setBoard(network);
    return true;
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    m_showsCursor = false;
    // A second button calls the first one off.
    m_grasped.reset();
    m_pressedAt = event->buttons() == event->button() ? std::optional(event->position()) : std::nullopt;
    update();
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    if (m_pressedAt && !m_grasped && event->buttons() == Qt::LeftButton && !m_setup.isOpen() &&
        !m_entry.draws() && m_play.isPersonsTurn() &&
        QLineF(*m_pressedAt, *m_pointer).length() >= 2 * QApplication::startDragDistance()) {
        m_grasped = pickAt(m_pressedAt);
        if (m_grasped && std::holds_alternative<Grid>(m_play.record().board()))
            m_entry.grasp(*m_grasped);
    }
    update();
}

void BoardView::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    update();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<QPointF> from = std::exchange(m_pressedAt, std::nullopt);
    const int step =
        event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1;
    const std::optional<Pick> grasped = std::exchange(m_grasped, std::nullopt);
    m_pointer.reset();
    update();
    if (!from || !rect().contains(event->pos()) || drawNetwork(*from, event->position(), step))
        return;
    const std::optional<Pick> pressed = pickAt(from);
    const std::optional<Pick> released = pickAt(event->position());
    const bool draws = !m_setup.isOpen() &&
                       (m_entry.draws() || (event->button() == Qt::RightButton && m_entry.draft().empty()));
    if (pressed && released && draws)
        m_entry.toggleDrawing({pressed->spot, released->spot});
    else if (grasped)
        drop(*grasped, released, picture().canCarry(*grasped));
    else if (pressed && released && pressed->spot == released->spot)
        activate(*released, step);
}

std::optional<Pick> BoardView::pickAt(const std::optional<QPointF>& point)
{
    const int spot = point ? picture().spotAt(*point) : -1;
    return spot < 0 ? std::nullopt : std::optional(picture().spots()[spot].pick);
}

void BoardView::drop(const Pick& pressed, const std::optional<Pick>& released, bool wasCarried)
{
    const QScopedValueRollback guard(m_isDropping, wasCarried);
    const bool isAimed = !m_entry.draft().empty() && std::holds_alternative<Grid>(m_play.record().board());
    if (isAimed && released && released != pressed)
        m_entry.drop(*released);
    else if (isAimed && !released)
        m_entry.cancel();
    else if (!isAimed && (wasCarried || released == pressed))
        m_entry.pick(pressed);
}

int BoardView::cursorSpot()
{
    const std::vector<BoardPicture::Spot>& spots = picture().spots();
    if (m_cursor && m_cursorSpot < std::ssize(spots) && centreOf(spots[m_cursorSpot]) == *m_cursor)
        return m_cursorSpot; // Links may cross at their centres.
    const auto distance = [this](const BoardPicture::Spot& spot) {
        return QLineF(centreOf(spot), m_cursor.value_or(centreOf(spot))).length();
    };
    const auto nearest = std::min_element(
        spots.begin(), spots.end(), [&](const auto& a, const auto& b) { return distance(a) < distance(b); });
    return nearest == spots.end() ? -1 : static_cast<int>(nearest - spots.begin());
}

// Left and right go in reading order where nothing lies that way, and through all links, so each can be
// reached.
void BoardView::moveCursor(const QPointF& direction)
{
    const std::vector<BoardPicture::Spot>& spots = picture().spots();
    const int current = cursorSpot();
    if (current < 0)
        return;
    int next = current;
    if (std::exchange(m_showsCursor, true)) {
        next = std::clamp(current + qRound(direction.x()), 0, static_cast<int>(spots.size()) - 1);
        const bool goesInOrder =
            direction.y() == 0 && std::holds_alternative<Network>(m_play.record().board());
        double least = goesInOrder ? 0 : HUGE_VAL;
        for (int index = 0; index < std::ssize(spots); ++index) {
            const QPointF offset = centreOf(spots[index]) - centreOf(spots[current]);
            const double along = QPointF::dotProduct(offset, direction);
            const double cost = along + 1.5 * (offset - along * direction).manhattanLength();
            if (along > 1 && cost < least) {
                least = cost;
                next = index;
            }
        }
    }
    m_cursor = centreOf(spots[next]);
    m_cursorSpot = next;
    describe();
    update();
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    static const QMap<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    const std::vector<BoardPicture::Spot>& spots = picture().spots();
    if (directions.contains(key)) {
        moveCursor(directions[key]);
    } else if ((key == Qt::Key_Home || key == Qt::Key_End) && !spots.empty()) {
        const std::vector<int> open = scene().openSpots;
        const auto end = std::find_if(spots.begin(), spots.end(), [&](const BoardPicture::Spot& spot) {
            return open.empty() || spot.pick == Pick{key == Qt::Key_Home ? open.front() : open.back()};
        });
        m_cursorSpot = end != spots.end() ? static_cast<int>(end - spots.begin()) : 0;
        m_cursor = centreOf(spots[m_cursorSpot]);
        m_showsCursor = false;
        moveCursor({});
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) && !spots.empty()) {
        if (m_showsCursor)
            activate(Pick(spots[cursorSpot()].pick), event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
        else
            m_entry.canFinish() ? m_entry.finish() : moveCursor({});
    } else {
        event->ignore();
    }
}

void BoardView::focusOutEvent(QFocusEvent* /*event*/)
{
    m_showsCursor = false;
    m_pressedAt.reset();
    update();
}

} // namespace wythoff::gallery
