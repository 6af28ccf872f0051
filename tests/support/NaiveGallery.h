#pragma once

#include "support/NaivePartizan.h"

#include <QHash>
#include <QSet>
#include <QStringList>
#include <algorithm>
#include <bit>
#include <random>

namespace naive {

/// The gallery's games, stated again on the text of a position and searched in full.
/// It shares no code with the program, and knows no theorem.
class Gallery {
public:
    explicit Gallery(const QString& name)
        : m_isMisere(name.startsWith("misere-")), m_game(name.section(':', 0, 0).remove("misere-")),
          m_width(name.section(':', 1).toInt()), m_amounts(name.section(':', 1).split(',')),
          m_partizan(partizan::rulesOf(m_game))
    {
    }

    QStringList options(const QString& position, bool isLeft) const
    {
        if (m_partizan != nullptr)
            return m_partizan(position, isLeft);
        if (m_game == "cram")
            return partizan::domineering(position, true) + partizan::domineering(position, false);
        if (m_game == "mock-turtles")
            return turnings(position);
        if (m_game == "switching")
            return linkMoves(position, isLeft);
        const QStringList items = position.split(',', Qt::SkipEmptyParts);
        if (m_game != "coins")
            return takings(items);
        return QStringList{items.mid(1).join(','), items.mid(0, items.size() - 1).join(',')}.mid(
            0, items.size());
    }

    /// Moving first.
    bool wins(const QString& position, bool isLeft)
    {
        if (m_game != "switching" && m_partizan == nullptr && !m_isMisere)
            return grundy(position) != 0;
        if (m_game == "switching" && (joins(position, "=") || !joins(position, "=-")))
            return joins(position, "=") == isLeft;
        const QString key = position + (isLeft ? 'L' : 'R');
        if (!m_known.contains(key)) {
            const QStringList all = options(position, isLeft);
            const bool found = std::any_of(all.begin(), all.end(),
                                           [&](const QString& option) { return !wins(option, !isLeft); });
            m_known[key] = found || (m_isMisere && all.isEmpty()) ? 1 : 0;
        }
        return m_known[key] != 0;
    }

    int grundy(const QString& position)
    {
        if (!m_known.contains(position)) {
            QSet<int> reached;
            for (const QString& option : options(position, true))
                reached << grundy(option);
            int value = 0;
            while (reached.contains(value))
                ++value;
            m_known[position] = value;
        }
        return m_known[position];
    }

    int margin(const QString& row) const
    {
        int best = row.isEmpty() ? 0 : std::numeric_limits<int>::min();
        for (const QString& rest : options(row, true))
            best = std::max(best, total(row) - total(rest) - margin(rest));
        return best;
    }

    /// The options that win, or for coins those that are best.
    QStringList best(const QString& position, bool isLeft)
    {
        QStringList found = options(position, isLeft);
        found.removeIf([&](const QString& option) {
            return m_game == "coins" ? total(position) - total(option) - margin(option) < margin(position)
                                     : wins(option, !isLeft);
        });
        return found;
    }

    QString randomPosition(std::mt19937& random) const
    {
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        const auto list = [&](int count, const QString& separator, const auto& item) {
            QStringList items;
            while (items.size() < count)
                items << item();
            return items.join(separator);
        };
        // One board in five is too long for the square bitboard.
        const auto grid = [&](int mostSquares, const QString& contents) {
            const int columns = below(5) == 0 ? 9 : 1 + below(5);
            return list(1 + below(std::clamp(mostSquares / columns, 1, 4)), "|", [&] {
                return list(columns, "",
                            [&] { return contents.mid(below(static_cast<int>(contents.size())), 1); });
            });
        };
        if (m_game == "cram" || m_game == "domineering")
            return grid(20, "....#");
        if (m_game == "amazons" || m_game == "clobber")
            return m_game == "amazons" ? grid(10, ".......##xo") : grid(12, "xxoo.");
        if (m_game == "toads")
            return list(1 + below(11), "", [&] { return QString("tf."[below(3)]); });
        if (m_game == "maundy")
            return list(1 + below(2), "+",
                        [&] { return QString("%1x%2").arg(1 + below(4)).arg(1 + below(4)); });
        if (m_game == "value")
            return list(1 + below(4), " + ", [&] {
                return partizan::forms.keys().at(below(static_cast<int>(partizan::forms.size())));
            });
        return randomRow(below, list);
    }

private:
    QString randomRow(const auto& below, const auto& list) const
    {
        if (m_game == "mock-turtles")
            return list(1 + below(9), "", [&] { return below(2) == 0 ? "H" : "T"; });
        if (m_game == "coins")
            return list(1 + below(9), ",", [&] { return QString::number(below(12) - 3); });
        if (m_game == "switching")
            return "A-C " + list(1 + below(7), " ", [&] {
                       return QString("%1%2%3")
                           .arg("ABCDE"[below(5)])
                           .arg(below(7) == 0 ? '=' : '-')
                           .arg("ABCD"[below(4)]);
                   });
        if (m_game == "subtract")
            return list(1 + below(2), ",", [&] { return QString::number(below(60)); });
        const int heaps = m_game == "moore" ? 1 + below(7) : 2 + below(4);
        return list(heaps, ",", [&] {
            return QString::number(below(heaps <= 3 ? 8 : heaps == 4 ? 5 : 4 - heaps / 7));
        });
    }

    static int total(const QString& row)
    {
        int sum = 0;
        for (const QString& coin : row.split(','))
            sum += coin.toInt();
        return sum;
    }

    static QStringList turnings(const QString& row)
    {
        QStringList found;
        for (unsigned turned = 1; turned < 1U << row.size(); ++turned) {
            if (std::popcount(turned) > 3 || row[31 - std::countl_zero(turned)] != 'H')
                continue;
            QString& option = found.emplace_back(row);
            for (qsizetype coin = 0; coin < row.size(); ++coin)
                option[coin] = (row[coin] == 'H') != ((turned >> coin & 1U) != 0) ? 'H' : 'T';
        }
        return found;
    }

    QStringList takings(const QStringList& heaps) const
    {
        const int mostHeaps = m_game == "nim" || m_game == "subtract" ? 1 : m_game == "moore" ? m_width : 99;
        QStringList found;
        for (unsigned chosen = 1; chosen < 1U << heaps.size(); ++chosen) {
            for (int amount = 1; std::popcount(chosen) <= mostHeaps && (amount == 1 || m_game != "moore");
                 ++amount) {
                QStringList left;
                for (qsizetype heap = 0; heap < heaps.size(); ++heap)
                    left << QString::number(heaps[heap].toInt() - ((chosen >> heap & 1U) != 0 ? amount : 0));
                if (left.join(',').contains('-'))
                    break;
                if (m_game != "subtract" || m_amounts.contains(QString::number(amount)))
                    found << left.join(',');
            }
        }
        return found;
    }

    /// Each dot's name is one letter.
    static bool joins(const QString& network, const QString& signs)
    {
        QString reached = "A";
        for (qsizetype next = 0; next < reached.size(); ++next) {
            for (const QString& link : network.split(' ', Qt::SkipEmptyParts)) {
                const QChar other = link[0] == reached[next] ? link[2] : link[0];
                if (signs.contains(link[1]) && link.contains(reached[next]) && !reached.contains(other))
                    reached += other;
            }
        }
        return reached.contains('B');
    }

    static QStringList linkMoves(const QString& network, bool isShort)
    {
        const QStringList links = network.split(' ', Qt::SkipEmptyParts);
        QStringList found;
        for (qsizetype index = 0; index < links.size() && joins(network, "=-") && !joins(network, "=");
             ++index) {
            QStringList option = links;
            isShort ? void(option[index].replace('-', '=')) : option.removeAt(index);
            if (links[index].contains('-'))
                found << option.join(' ');
        }
        return found;
    }

    bool m_isMisere;
    QString m_game;
    int m_width;
    QStringList m_amounts;
    QStringList (*m_partizan)(const QString&, bool);
    QHash<QString, int> m_known;
};

} // namespace naive
