#pragma once

#include <QColor>

namespace wythoff {

/// Every colour of the program. None carries a meaning alone: shapes and dashes repeat it.
struct Theme {
    static Theme light();
    static Theme dark();
    static Theme highContrast();
    /// Black on white, for worksheets.
    static Theme print();

    QColor window;
    QColor surface;
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor onAccent;
    QColor lightSquare;
    QColor darkSquare;
    /// The squares of the last move.
    QColor trail;
    QColor cold;
    QColor upperBeam;
    QColor lowerBeam;
    /// A second rule, a lit Grundy value, and the class's own lines.
    QColor second;
    QColor warning;
    QColor counter;
    /// Only shape, dashes and greys tell things apart.
    bool isForPrint = false;

    /// Of the two sides in a match.
    QColor side(int index) const { return index == 0 ? upperBeam : second; }
    /// Of a right answer.
    QColor success() const { return lowerBeam; }

    /// A scale from 0 to 1 whose lightness changes evenly: from dark violet to yellow, or in print from white
    /// to grey.
    QColor heat(double share) const;
    bool operator==(const Theme& other) const = default;
};

QColor withAlpha(QColor colour, double alpha);
QColor blend(const QColor& from, const QColor& to, double share);

} // namespace wythoff
