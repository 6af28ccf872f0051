#pragma once

#include <QMap>
#include <QRect>
#include <QStringList>

/// The moves of the gallery's partizan games, stated again on the text of a position.
namespace naive::partizan {

class Squares {
public:
    explicit Squares(const QString& text) : m_rows(text.split('|')) {}

    QString text() const { return m_rows.join('|'); }
    QChar at(const QPoint& square) const
    {
        return QRect(0, 0, static_cast<int>(m_rows[0].size()), static_cast<int>(m_rows.size()))
                       .contains(square)
                   ? m_rows[square.y()][square.x()]
                   : '#';
    }

    Squares with(const QPoint& square, QChar content) const
    {
        Squares changed = *this;
        changed.m_rows[square.y()][square.x()] = content;
        return changed;
    }

    QList<QPoint> holding(QChar content) const
    {
        QList<QPoint> found;
        for (int y = 0; y < m_rows.size(); ++y) {
            for (int x = 0; x < m_rows[y].size(); ++x) {
                if (m_rows[y][x] == content)
                    found << QPoint(x, y);
            }
        }
        return found;
    }

    QList<QPoint> inSightOf(const QPoint& from) const
    {
        QList<QPoint> found;
        for (int direction = 0; direction < 9; ++direction) {
            const QPoint step(direction % 3 - 1, direction / 3 - 1);
            for (QPoint to = from + step; direction != 4 && at(to) == '.'; to += step)
                found << to;
        }
        return found;
    }

private:
    QStringList m_rows;
};

inline QStringList domineering(const QString& position, bool isLeft)
{
    const Squares board(position);
    QStringList found;
    for (const QPoint& first : board.holding('.')) {
        if (const QPoint second = first + (isLeft ? QPoint(0, 1) : QPoint(1, 0)); board.at(second) == '.')
            found << board.with(first, '#').with(second, '#').text();
    }
    return found;
}

inline QStringList amazons(const QString& position, bool isLeft)
{
    const Squares board(position);
    QStringList found;
    for (const QPoint& from : board.holding(isLeft ? 'x' : 'o')) {
        for (const QPoint& to : board.inSightOf(from)) {
            const Squares moved = board.with(from, '.').with(to, board.at(from));
            for (const QPoint& target : moved.inSightOf(to))
                found << moved.with(target, '#').text();
        }
    }
    return found;
}

inline QStringList clobber(const QString& position, bool isLeft)
{
    const Squares board(position);
    QStringList found;
    for (const QPoint& from : board.holding(isLeft ? 'x' : 'o')) {
        for (const QPoint& to : board.holding(isLeft ? 'o' : 'x')) {
            if ((to - from).manhattanLength() == 1)
                found << board.with(from, '.').with(to, board.at(from)).text();
        }
    }
    return found;
}

inline QStringList toads(const QString& strip, bool isLeft)
{
    QStringList found;
    for (const QString& before : isLeft ? QStringList{"t.", "tf."} : QStringList{".f", ".tf"}) {
        for (qsizetype at = strip.indexOf(before); at >= 0; at = strip.indexOf(before, at + 1))
            found << QString(strip).replace(
                at, before.size(), before.back() + before.mid(1, before.size() - 2) + before.front());
    }
    return found;
}

inline QStringList maundy(const QString& position, bool isLeft)
{
    const QStringList cakes = position.split('+');
    QStringList found;
    for (qsizetype index = 0; index < cakes.size(); ++index) {
        const int length = cakes[index].split('x')[isLeft ? 1 : 0].toInt();
        for (int pieces = 2; pieces <= length; ++pieces) {
            QStringList sides = cakes[index].split('x');
            sides[isLeft ? 1 : 0] = QString::number(length / pieces);
            if (length % pieces == 0)
                found << (cakes.mid(0, index) + QStringList(pieces, sides.join('x')) + cakes.mid(index + 1))
                             .join('+');
        }
    }
    return found;
}

/// Some canonical forms, as "Winning Ways" defines them: Left's options, and Right's.
inline const QMap<QString, std::array<QString, 2>> forms{
    {"0", {"", ""}},      {"1", {"0", ""}},      {"2", {"1", ""}},        {"-1", {"", "0"}},
    {"-2", {"", "-1"}},   {"1/2", {"0", "1"}},   {"*", {"0", "0"}},       {"*2", {"0 *", "0 *"}},
    {"^", {"0", "*"}},    {"v", {"*", "0"}},     {"^*", {"0 *", "0"}},    {"v*", {"0", "0 *"}},
    {"+-1", {"1", "-1"}}, {"{2|0}", {"2", "0"}}, {"{0|-2}", {"0", "-2"}}, {"Tiny(2)", {"0", "{0|-2}"}}};

inline QStringList sum(const QString& position, bool isLeft)
{
    const QStringList terms = position.split(" + ");
    QStringList found;
    for (qsizetype index = 0; index < terms.size(); ++index) {
        for (const QString& option : forms.value(terms[index])[isLeft ? 0 : 1].split(' ', Qt::SkipEmptyParts))
            found << (terms.mid(0, index) + QStringList{option} + terms.mid(index + 1)).join(" + ");
    }
    return found;
}

/// Null for another game.
inline auto rulesOf(const QString& game)
{
    using Rules = QStringList (*)(const QString&, bool);
    return QMap<QString, Rules>{{"domineering", domineering}, {"amazons", amazons},
                                {"clobber", clobber},         {"toads", toads},
                                {"maundy", maundy},           {"value", sum}}
        .value(game);
}

} // namespace naive::partizan
