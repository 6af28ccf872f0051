#pragma once

#include "gallery/solver/Cells.h"
#include "gallery/values/Side.h"

#include <QCoreApplication>
#include <string>

namespace wythoff::gallery {

/// Squares in rows, the top row first. Each holds a character of the notation.
struct Grid {
    Q_DECLARE_TR_FUNCTIONS(Grid)

public:
    static constexpr int mostSquares = 1024;
    /// Of a board that is drawn.
    static constexpr int longestDrawnSide = 32;
    static constexpr int mostDrawnSquares = 256;
    static constexpr char empty = '.';
    static constexpr char covered = '#';

    enum class Pieces { Dominoes, Amazons, Stones, Animals };

    /// Rows joined by | or /; or "4x5" for the usual start of that size; or several of these with + between
    /// them, which are laid side by side. Throws InputError.
    static Grid read(const QString& text, Pieces pieces = Pieces::Dominoes);
    QString text() const;

    int size() const { return static_cast<int>(squares.size()); }
    int rows() const { return size() / columns; }
    bool canBeDrawn() const
    {
        return size() <= mostDrawnSquares && std::max(rows(), columns) <= longestDrawnSide;
    }
    Cell cellOf(int spot) const { return {spot / columns, spot % columns}; }
    int spotOf(const Cell& cell) const { return cell.row * columns + cell.column; }
    bool contains(const Cell& cell) const
    {
        return cell.row >= 0 && cell.row < rows() && cell.column >= 0 && cell.column < columns;
    }
    /// Beyond the edge, all is covered.
    char at(const Cell& cell) const { return contains(cell) ? squares[spotOf(cell)] : covered; }
    Cells emptyCells() const;
    char pieceOf(Side side) const { return (pieces == Pieces::Animals ? "tf" : "xo")[indexOf(side)]; }
    /// What a square holds that no move can use.
    char outside() const { return pieces == Pieces::Stones ? empty : covered; }
    /// What its squares may hold, in the order of Edit's clicks.
    std::string_view alphabet() const;
    /// "b3": the column's letter, and the row from the top.
    QString nameOf(int spot) const;
    static QString columnName(int column);

    int columns = 1;
    std::string squares = {};
    Pieces pieces = Pieces::Dominoes;

    bool operator==(const Grid& other) const = default;
};

} // namespace wythoff::gallery
