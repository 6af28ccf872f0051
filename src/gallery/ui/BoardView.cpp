#include "gallery/ui/BoardView.h"

#include "common/widgets/input/TabFocus.h"
#include "gallery/boards/NetworkLayout.h"
#include "gallery/model/Narration.h"

#include <QApplication>
#include <QMouseEvent>
#include <cmath>

namespace wythoff::gallery {
namespace {

QPointF centreOf(const BoardPicture::Spot& spot)
{
    return spot.area.boundingRect().center();
}

} // namespace

BoardView::BoardView(const PlayModel& play, MoveEntry& entry, Setup& setup, const Preferences& preferences)
    : m_play(play), m_entry(entry), m_setup(setup), m_preferences(preferences)
{
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    onTabbedTo(this, [this] { moveCursor({}); });
    connect(&entry, &MoveEntry::changed, this, &BoardView::refresh);
    connect(&setup, &Setup::changed, this, &BoardView::refresh);
    connect(&setup, &Setup::openChanged, this, &BoardView::refresh);
    connect(&preferences, &Preferences::lookChanged, this, &BoardView::refresh);
    play.onChange(PlayModel::PositionChanged, this, [this] { m_pressedAt.reset(); });
    play.onChange(PlayModel::Started, this, [this] {
        m_cursor.reset();
        m_showsCursor = false;
    });
    refresh();
}

const BoardPicture& BoardView::picture()
{
    if (!m_picture)
        m_picture = BoardPicture::of(scene(), rect(), m_preferences.look());
    return *m_picture;
}

void BoardView::refresh()
{
    m_picture.reset();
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
    m_picture.reset();
}

void BoardView::paintEvent(QPaintEvent* /*event*/)
{
    const Look& look = m_preferences.look();
    const BoardPicture& shown = picture();
    QPainter painter(this);
    shown.paint(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto preview = [&](int spot, const QPen& pen) {
        const Pick& pick = shown.spots()[spot].pick;
        shown.outline(painter, m_setup.isOpen() ? Move{pick} : m_entry.draftWith(pick), pen);
    };
    for (const std::optional<QPointF>& point : {m_pointer, m_pressedAt}) {
        if (const int spot = point ? shown.spotAt(*point) : -1; spot >= 0)
            preview(spot, QPen(look.theme.accent, 2 * look.scale()));
    }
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
    m_pressedAt = event->buttons() == event->button() ? std::optional(event->position()) : std::nullopt;
    update();
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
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
    m_pointer.reset();
    update();
    if (!from || !rect().contains(event->pos()) || drawNetwork(*from, event->position(), step))
        return;
    const int first = picture().spotAt(*from);
    const int second = picture().spotAt(event->position());
    if (first < 0 || second < 0)
        return;
    const Pick pressed = picture().spots()[first].pick;
    const Pick released = picture().spots()[second].pick;
    if (pressed.spot != released.spot) {
        if (m_setup.isOpen() || step < 0 || !std::holds_alternative<Grid>(m_play.record().board()))
            return;
        if (m_entry.draft().empty() ||
            m_entry.draft().back() != pressed) { // An amazon's arrow is dragged from where she went.
            m_entry.cancel();
            m_entry.pick(pressed);
        }
        if (m_entry.draft().empty())
            return;
    }
    activate(released, step);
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
            return open.empty() || spot.pick.spot == (key == Qt::Key_Home ? open.front() : open.back());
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
