#pragma once

#include "gallery/solver/Cells.h"

#include <QCoreApplication>
#include <string>

namespace wythoff::gallery {

/// Squares in rows, the top row first. Each holds a character of the notation.
struct Grid {
    Q_DECLARE_TR_FUNCTIONS(Grid)

public:
    static constexpr int longestSide = 32;
    static constexpr int mostSquares = 256;
    static constexpr char empty = '.';
    static constexpr char covered = '#';

    /// "4x5", or rows of the allowed characters joined by | or /. Throws InputError.
    static Grid read(const QString& text, const QString& allowed);
    QString text() const;

    int size() const { return static_cast<int>(squares.size()); }
    int rows() const { return size() / columns; }
    Cell cellOf(int spot) const { return {spot / columns, spot % columns}; }
    int spotOf(const Cell& cell) const { return cell.row * columns + cell.column; }
    Cells emptyCells() const;
    /// "b3": the column's letter, and the row from the top.
    QString nameOf(int spot) const;
    static QString columnName(int column);

    int columns = 1;
    std::string squares;

    bool operator==(const Grid& other) const = default;
};

} // namespace wythoff::gallery
