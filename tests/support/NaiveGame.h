#pragma once

#include <QStringList>

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <tuple>
#include <vector>

namespace naive {

using Point = std::pair<int, int>;

/// Each rule written out again from its definition, and solved by trying every move.
/// It shares no code with the program.
class Game {
public:
    /// Whether the move that takes i and j from the piles x and y is legal.
    using Condition = std::function<bool(int x, int y, int i, int j)>;

    Game(Condition condition, bool misere) : m_misere(misere), m_condition(std::move(condition)) {}

    explicit Game(const QString& name, bool misere = false)
        : m_family(name.section(':', 0, 0)), m_misere(misere)
    {
        m_hasRook = !name.endsWith(":no-rook");
        for (const QString& part :
             m_family == u"formula" ? QStringList() : QString(name).remove(":no-rook").split(':').mid(1)) {
            for (const QString& item : part.section('=', -1).split(',')) {
                if (!part.contains('='))
                    m_n.push_back(item.toInt());
                else
                    (part.startsWith("slide") ? m_slides : m_leaps)
                        .emplace_back(item.section('/', 0, 0).toInt(), item.section('/', 1).toInt());
            }
        }
    }

    bool onBoard(int x, int y) const
    {
        return m_family != u"shifted" || x >= m_n[0] * m_n[2] || y >= m_n[0] * (m_n[1] - m_n[2]);
    }

    const std::vector<Point>& options(int x, int y)
    {
        const auto entry = m_options.try_emplace({x, y});
        for (int toX = 0; entry.second && toX <= x; ++toX) {
            for (int toY = 0; toY <= y; ++toY) {
                if ((toX != x || toY != y) && onBoard(toX, toY) && allows(x, y, x - toX, y - toY))
                    entry.first->second.emplace_back(toX, toY);
            }
        }
        return entry.first->second;
    }

    bool isCold(int x, int y)
    {
        if (m_family == u"imitation")
            return !imitationWins(x, y, 0, 0, 0);
        if (const auto known = m_cold.find({x, y}); known != m_cold.end())
            return known->second;
        int pawns = m_family == u"blocking" ? m_n[0] - 1 : m_family.endsWith(u"-blocking") ? m_n[1] - 1 : 0;
        bool cold = !(m_misere && options(x, y).empty());
        for (const Point& to : options(x, y)) {
            if (isCold(to.first, to.second) && (!blockable(x - to.first, y - to.second) || --pawns < 0))
                cold = false;
        }
        return m_cold[{x, y}] = cold;
    }

    /// Sorted. In blocking games, the cold options.
    std::vector<Point> winningMoves(int x, int y)
    {
        std::vector<Point> wins;
        for (const Point& to : options(x, y)) {
            if (m_family == u"imitation" ? imitationMoveWins(x, y, 0, 0, 0, to) : isCold(to.first, to.second))
                wins.push_back(to);
        }
        return wins;
    }

    int grundy(int x, int y)
    {
        if (const auto known = m_grundy.find({x, y}); known != m_grundy.end())
            return known->second;
        std::set<int> seen;
        for (const Point& to : options(x, y))
            seen.insert(grundy(to.first, to.second));
        int mex = 0;
        while (seen.contains(mex))
            ++mex;
        return m_grundy[{x, y}] = mex;
    }

    /// Moves left when the winner hurries and the loser delays. Plain turns only.
    int length(int x, int y)
    {
        if (const auto known = m_length.find({x, y}); known != m_length.end())
            return known->second;
        std::vector<int> lengths;
        for (const Point& to : isCold(x, y) ? options(x, y) : winningMoves(x, y))
            lengths.push_back(length(to.first, to.second) + 1);
        std::sort(lengths.begin(), lengths.end());
        return m_length[{x, y}] = lengths.empty() ? 0 : isCold(x, y) ? lengths.back() : lengths.front();
    }

    bool sumWins(const std::vector<Point>& queens)
    {
        if (const auto known = m_sums.find(queens); known != m_sums.end())
            return known->second;
        bool wins = false;
        for (std::size_t queen = 0; queen < queens.size(); ++queen) {
            std::vector<Point> next = queens;
            for (const Point& to : options(queens[queen].first, queens[queen].second)) {
                next[queen] = to;
                wins = wins || !sumWins(next);
            }
        }
        return m_sums[queens] = wins;
    }

    /// `taken` is what the opponent has just taken from the smaller pile, or 0.
    bool imitationWins(int x, int y, int taken, int ownRun, int otherRun)
    {
        const std::tuple key{x, y, taken, ownRun, otherRun};
        if (const auto known = m_imitation.find(key); known != m_imitation.end())
            return known->second;
        const std::vector<Point>& moves = options(x, y);
        return m_imitation[key] = std::any_of(moves.begin(), moves.end(), [&](Point to) {
                   return imitationMoveWins(x, y, taken, ownRun, otherRun, to);
               });
    }

    bool imitationMoveWins(int x, int y, int taken, int ownRun, int otherRun, Point to)
    {
        const int amount = x + y - to.first - to.second;
        const bool fromLarger = to.first < x ? x > y : y > x;
        const bool imitates = taken > 0 && fromLarger && amount >= taken && amount < taken + m_n[0];
        if (imitates && ownRun >= m_n[1] - 1)
            return false;
        // NOLINTNEXTLINE(readability-suspicious-call-argument): the players do swap
        return !imitationWins(to.first, to.second, fromLarger ? 0 : amount, otherRun,
                              imitates ? ownRun + 1 : 0);
    }

private:
    static bool isMultiple(int i, int j, Point step)
    {
        for (int t = 1; t <= i + j; ++t) {
            if (std::minmax(i, j) == std::minmax<int>(t * step.first, t * step.second))
                return true;
        }
        return false;
    }

    bool allowsCustom(int i, int j) const
    {
        return std::any_of(m_slides.begin(), m_slides.end(),
                           [&](Point slide) { return isMultiple(i, j, slide); }) ||
               std::any_of(m_leaps.begin(), m_leaps.end(),
                           [&](Point leap) { return leap == Point(i, j) || leap == Point(j, i); });
    }

    static bool isLucasMove(int x, int y, int i, int j)
    {
        return (x < y && i == 1 && j == 2) || (x > y && i == 2 && j == 1) ||
               (std::abs(x - y) == 1 && i == x && j == y);
    }

    bool allows(int x, int y, int i, int j) const
    {
        const bool rook = i == 0 || j == 0;
        const bool queen = rook || i == j;
        const int gap = std::abs(i - j);
        if (m_condition)
            return m_condition(x, y, i, j);
        if (m_family == u"wythoff" || m_family == u"blocking")
            return queen;
        if (m_family == u"nim" || m_family == u"imitation")
            return rook;
        if (m_family == u"m-wythoff" || m_family == u"rook-blocking" || m_family == u"diagonal-blocking")
            return rook || gap < m_n[0];
        if (m_family == u"gdwn")
            return queen || isMultiple(i, j, {m_n[0], m_n[1]});
        if (m_family == u"modulo")
            return gap < m_n[0] || (rook && (i + j) % (m_n[0] * m_n[1]) < m_n[0]);
        if (m_family == u"shifted")
            return rook || gap < m_n[0] * m_n[1];
        if (m_family == u"nim-ab")
            return gap < m_n[0] || std::min(i, j) < m_n[1];
        if (m_family == u"lucas")
            return queen || isLucasMove(x, y, i, j);
        if (m_family == u"maharaja" || m_family == u"formula") // The formula that is offered first.
            return queen || i * j == 2;
        if (m_family == u"custom")
            return (rook && m_hasRook) || allowsCustom(i, j);
        qFatal("Add the family %s to NaiveGame.h", qPrintable(m_family));
    }

    bool blockable(int i, int j) const
    {
        if (m_family == u"rook-blocking")
            return (i == 0 || j == 0) && i + j >= m_n[0];
        return m_family != u"diagonal-blocking" || i == j;
    }

    QString m_family;
    bool m_misere;
    bool m_hasRook = true;
    Condition m_condition;
    std::vector<int> m_n;
    std::vector<Point> m_slides;
    std::vector<Point> m_leaps;
    std::map<Point, std::vector<Point>> m_options;
    std::map<Point, bool> m_cold;
    std::map<Point, int> m_grundy;
    std::map<Point, int> m_length;
    std::map<std::vector<Point>, bool> m_sums;
    std::map<std::tuple<int, int, int, int, int>, bool> m_imitation;
};

} // namespace naive
