#include "gallery/render/BoardPicture.h"

#include "common/paint/Shapes.h"
#include "gallery/boards/NetworkLayout.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace wythoff::gallery {
namespace {

class NetworkPicture : public BoardPicture {
public:
    NetworkPicture(BoardScene shown, const QRectF& bounds, const Look& look)
        : BoardPicture(std::move(shown), look), m_network(std::get<Network>(scene().board)),
          m_hasSides(hasSides(m_network))
    {
        const double side = std::min(bounds.width(), bounds.height());
        m_unit =
            std::min(side / std::sqrt(static_cast<double>(m_network.dots.size()) + 2), 150 * look.scale());
        const double margin = std::max(m_unit * 0.26, look.textSize * (m_hasSides ? 2.2 : 1));
        m_room = bounds - QMarginsF(margin, m_hasSides ? 1.6 * look.textSize : margin, margin,
                                    m_hasSides ? 4 : margin);
        const double spare = std::max(0.0, m_room.width() - m_room.height() * (m_hasSides ? 1.1 : 1.5));
        m_room.adjust(spare / 2, 0, -spare / 2, 0);
        for (const QPointF& place : placesOf(m_network))
            m_dots.push_back(m_room.topLeft() +
                             QPointF(place.x() * m_room.width(), place.y() * m_room.height()));
        layOutLinks();
    }

    /// Not where one line stands for several links, as its count would change.
    bool showsMovesByTraces() const override { return m_lines.size() == m_paths.size(); }

    void paintTrace(QPainter& painter) const override
    {
        const int link = scene().played.back().move.front().spot;
        painter.strokePath(m_paths[link], QPen(theme().surface, m_unit * 0.022 + 2));
        paintLine(painter, {link, 1});
        for (const int dot : m_network.links[link].ends)
            paintDot(painter, dot);
    }

    int dotAt(const QPointF& point) const override
    {
        for (int dot = 0; dot < std::ssize(m_dots); ++dot) {
            if (QLineF(endOf(dot, point), point).length() < m_unit * 0.2)
                return dot;
        }
        return -1;
    }

    QPointF placeAt(const QPointF& point) const override
    {
        return {(point.x() - m_room.left()) / m_room.width(), (point.y() - m_room.top()) / m_room.height()};
    }

private:
    struct Line {
        int firstLink;
        int links = 0;
        bool hasLastMove = false;
    };

    static QPainterPath widened(const QPainterPath& path, double width)
    {
        return QPainterPathStroker(QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap)).createStroke(path);
    }

    /// Many links between the same two dots are alike, so one line stands for all that are in one state.
    void layOutLinks()
    {
        constexpr int mostApart = 7;
        const auto endsOf = [](const Network::Link& link) -> std::pair<int, int> {
            return std::minmax(link.ends[0], link.ends[1]);
        };
        std::map<std::pair<int, int>, int> sizes;
        for (const Network::Link& link : m_network.links)
            ++sizes[endsOf(link)];
        std::map<std::pair<int, int>, int> seen;
        std::map<std::tuple<int, int, int>, std::size_t> lines;
        for (int link = 0; link < std::ssize(m_network.links); ++link) {
            const std::pair<int, int> ends = endsOf(m_network.links[link]);
            const int lane =
                sizes[ends] > mostApart ? static_cast<int>(m_network.links[link].state) : seen[ends]++;
            m_paths.push_back(pathOf(ends.first, ends.second, lane));
            const auto line = lines.try_emplace({ends.first, ends.second, lane}, m_lines.size());
            if (line.second) {
                m_lines.push_back({link});
                addSpot({link}, widened(m_paths.back(), m_unit * 0.4));
            }
            ++m_lines[line.first->second].links;
            m_lines[line.first->second].hasLastMove |= isLastMove(link);
        }
    }

    bool isSide(int dot) const { return m_hasSides && dot <= 1; }
    QPointF endOf(int dot, const QPointF& other) const
    {
        return isSide(dot) ? QPointF(m_dots[dot].x(), other.y()) : m_dots[dot];
    }

    /// Links between the same dots bend ever more, to either side in turn.
    QPainterPath pathOf(int from, int to, int earlier) const
    {
        const QLineF line(endOf(from, m_dots[to]), endOf(to, m_dots[from]));
        QPainterPath path(line.p1());
        if (line.length() < 1) {
            const double size = m_unit * (0.6 + 0.3 * earlier) * (line.y1() < m_room.center().y() ? 1 : -1);
            path.cubicTo(line.p1() + QPointF(size, size), line.p1() + QPointF(-size, size), line.p1());
            return path;
        }
        const int rank = (earlier + 1) / 2;
        const double bend = rank * m_unit * 0.7 * (earlier % 2 == 0 ? 1 : -1);
        path.quadTo(line.center() + QPointF(-line.dy(), line.dx()) / line.length() * bend, line.p2());
        return path;
    }

    QPainterPath shapeOf(const Pick& pick) const override
    {
        return widened(m_paths[pick.spot], m_unit * 0.2).simplified();
    }

    void paintLine(QPainter& painter, const Line& line) const
    {
        const QPainterPath& path = m_paths[line.firstLink];
        const Network::State state = m_network.links[line.firstLink].state;
        if (line.hasLastMove && state == Network::State::Deleted) // Along its length it would look claimed.
            drawDisc(painter, path.pointAtPercent(0.5), m_unit * 0.3, theme().trail);
        else if (line.hasLastMove)
            painter.strokePath(path, QPen(theme().trail, m_unit * 0.2));
        if (state == Network::State::Deleted)
            drawCross(painter, path.pointAtPercent(0.5), m_unit * 0.13,
                      QPen(theme().side(1), m_unit * 0.03, Qt::SolidLine, Qt::RoundCap));
        else
            painter.strokePath(path, state == Network::State::Claimed
                                         ? QPen(theme().side(0), m_unit * 0.11)
                                         : QPen(theme().mutedText, std::max(1.0, m_unit * 0.022)));
        if (line.links > 1) {
            const QString count = u'×' + QString::number(line.links);
            QRectF label({}, pillSize(count, look()));
            label.moveCenter(path.pointAtPercent(0.66));
            drawPill(painter, label, count, theme().text, look());
        }
    }

    void paintDot(QPainter& painter, int dot) const
    {
        const double em = look().textSize;
        const QString& name = m_network.dots[dot];
        if (isSide(dot)) {
            painter.setPen(QPen(theme().side(0), std::max(4.0, m_unit * 0.11), Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(QLineF(m_dots[dot].x(), m_room.top(), m_dots[dot].x(), m_room.bottom()));
            drawFittedText(painter, {m_dots[dot].x(), m_room.top() - 0.8 * em}, name, 1.3 * em, 2 * em,
                           theme().text, true);
            return;
        }
        const bool isNamed = !m_hasSides || m_network.places.contains(name);
        const double size = m_unit * (dot <= 1 ? 0.4 : isNamed ? 0.3 : 0.2);
        drawDisc(painter, m_dots[dot], size, dot <= 1 ? theme().side(0) : theme().text);
        if (isNamed)
            drawFittedText(painter, m_dots[dot], name, size * 0.55, size * 0.85, theme().surface, true);
    }

    void paintBoard(QPainter& painter) const override
    {
        const Overlay& overlay = scene().overlay;
        for (const Line& line : m_lines)
            paintLine(painter, line);
        for (const Overlay::Tint& tint : overlay.tints)
            painter.strokePath(m_paths[tint.spot],
                               QPen(tintColour(tint.colour), std::max(2.0, m_unit * 0.05)));
        if (overlay.imaginaryLink) {
            const double height = m_hasSides ? m_room.top() + 2 : m_dots[0].y();
            QPainterPath path({m_dots[0].x(), height});
            path.quadTo({m_room.center().x(),
                         m_hasSides ? height - 2 * look().textSize : height + m_room.height() * 0.24},
                        {m_dots[1].x(), m_hasSides ? height : m_dots[1].y()});
            painter.strokePath(
                path, QPen(tintColour(*overlay.imaginaryLink), std::max(2.0, m_unit * 0.035), Qt::DashLine));
            drawBadge(painter, path.pointAtPercent(0.3), std::min(m_unit * 0.24, 1.5 * look().textSize),
                      {0, *overlay.imaginaryLink, QString::number(*overlay.imaginaryLink + 1)});
        }
        for (const Overlay::Tint& tint : overlay.tints)
            drawBadge(painter, m_paths[tint.spot].pointAtPercent(0.42),
                      std::min(m_unit * 0.24, 1.8 * look().textSize), tint);
        for (int dot = 0; dot < std::ssize(m_dots); ++dot)
            paintDot(painter, dot);
    }

    const Network& m_network;
    bool m_hasSides;
    /// About the distance between neighbouring dots.
    double m_unit;
    QRectF m_room;
    std::vector<QPointF> m_dots;
    /// By link.
    std::vector<QPainterPath> m_paths;
    std::vector<Line> m_lines;
};

} // namespace

std::unique_ptr<BoardPicture> networkPicture(BoardScene scene, const QRectF& bounds, const Look& look)
{
    return std::make_unique<NetworkPicture>(std::move(scene), bounds, look);
}

} // namespace wythoff::gallery
