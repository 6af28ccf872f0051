#include "gallery/boards/Grid.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "gallery/boards/Rows.h"

#include <QRegularExpression>
#include <utility>

namespace wythoff::gallery {
namespace {

void requireGridSize(qlonglong rows, qlonglong columns)
{
    if (rows < 1 || columns < 1)
        throw InputError(Grid::tr("The board has no squares."));
    if (rows * columns > Grid::mostSquares)
        throw InputError(Grid::tr("A board has at most %1 squares.").arg(Grid::mostSquares));
}

Grid usualStart(int rows, int columns, Grid::Pieces pieces)
{
    using enum Grid::Pieces;
    if (pieces == Amazons && rows == 6 && columns == 6)
        return Grid::read("..o...|......|x.....|.....x|......|...o..", pieces);
    if (pieces == Amazons && rows == 10 && columns == 10)
        return Grid::read("...o..o...|..........|..........|o........o|..........|"
                          "..........|x........x|..........|..........|...x..x...",
                          pieces);
    if (pieces == Amazons || pieces == Animals)
        throw InputError(
            Grid::tr("That size has no usual start, so it does not say where the pieces stand."));
    Grid grid{columns, std::string(static_cast<std::size_t>(rows) * columns, Grid::empty), pieces};
    for (int spot = 0; pieces == Stones && spot < grid.size(); ++spot)
        grid.squares[spot] = grid.pieceOf(static_cast<Side>((spot / columns + spot % columns) % 2));
    return grid;
}

/// Word processors turn three dots into an ellipsis, and books print boxes and discs.
QString withPlainSquares(QString text)
{
    static const QRegularExpression freeSquare(QStringLiteral("[□◻☐·_]"));
    text.replace(u'…', "...")
        .replace(freeSquare, ".")
        .replace(u'■', u'#')
        .replace(u'●', u'x')
        .replace(u'○', u'o');
    for (int count = 2; count <= 9; ++count) // T³ is TTT.
        text.replace(QRegularExpression(QStringLiteral("([TtFf.])") + QStringLiteral("²³⁴⁵⁶⁷⁸⁹")[count - 2]),
                     QStringLiteral("\\1").repeated(count));
    return plainCharacters(text).toLower();
}

/// An empty row or an indent is a gap in the board, and must not be closed up.
QStringList rowsOf(const QString& text)
{
    static const QRegularExpression lineEnd(QStringLiteral("\\r\\n?|\\n"));
    static const QRegularExpression filled(QStringLiteral("\\S"));
    static const QRegularExpression frame(QStringLiteral("^[|/]|[|/]$"));
    static const QRegularExpression rowEnd(QStringLiteral("[|/]"));
    QStringList lines = text.split(lineEnd);
    lines = lines.mid(0, lines.lastIndexOf(QRegularExpression(".*\\S.*")) + 1);
    QStringList rows;
    for (qsizetype indent = -1; const QString& line : lines) {
        if (rows.isEmpty() && !line.contains(filled))
            continue;
        if (const qsizetype own = line.indexOf(filled);
            std::exchange(indent, own) != own && own >= 0 && !rows.isEmpty())
            throw InputError(
                Grid::tr("Row %1 does not begin below the row above it. Write a sign for every square.")
                    .arg(rows.size() + 1));
        for (const QString& row : line.trimmed().remove(frame).split(rowEnd)) {
            rows << closedUp(row);
            if (rows.last().isEmpty())
                throw InputError(Grid::tr("Row %1 is empty. Write one board, with a sign for every square.")
                                     .arg(rows.size()));
        }
    }
    return rows;
}

/// Nothing can cross what stands between them: two toads that face two frogs are a wall.
Grid sideBySide(const Grid& left, const Grid& right)
{
    const char outside = left.outside();
    const std::string wall = left.pieces == Grid::Pieces::Animals ? "ttff" : std::string(1, outside);
    const int rows = std::max(left.rows(), right.rows());
    Grid both{left.columns + static_cast<int>(wall.size()) + right.columns, {}, left.pieces};
    if (rows * both.columns > Grid::mostSquares)
        throw InputError(
            Grid::tr("Laid side by side, these boards need more than %1 squares.").arg(Grid::mostSquares));
    const auto rowOf = [&](const Grid& grid, std::size_t row) {
        return std::cmp_less(row, grid.rows()) ? grid.squares.substr(row * grid.columns, grid.columns)
                                               : std::string(grid.columns, outside);
    };
    for (int row = 0; row < rows; ++row)
        both.squares += rowOf(left, row) + wall + rowOf(right, row);
    return both;
}

} // namespace

Grid Grid::read(const QString& text, Pieces pieces)
{
    if (const QStringList boards = text.split(u'+'); boards.size() > 1) {
        if (boards.indexOf(QRegularExpression("\\s*")) >= 0)
            throw InputError(tr("A board is missing before or after a +."));
        Grid sum = read(boards.front(), pieces);
        for (const QString& board : boards.mid(1))
            sum = sideBySide(sum, read(board, pieces));
        return sum;
    }
    static const QRegularExpression sides(QStringLiteral("^(\\d{1,9})\\s*[x×*]\\s*(\\d{1,9})$"));
    if (const QRegularExpressionMatch match = sides.match(plainCharacters(text).simplified().toLower());
        match.hasMatch()) {
        const int rows = match.captured(1).toInt();
        const int columns = match.captured(2).toInt();
        requireGridSize(rows, columns);
        return usualStart(rows, columns, pieces);
    }
    const QStringList rows = rowsOf(withPlainSquares(text));
    requireGridSize(rows.size(), rows.value(0).size());
    if (rows.size() == 1 && rows[0].size() == 2 && text.simplified().contains(u' '))
        throw InputError(
            tr("The gap in %1 could mean an empty square. Leave it out, or write a dot.").arg(quoted(text)));
    Grid grid{static_cast<int>(rows[0].size()), rows.join(QString()).toStdString(), pieces};
    for (qsizetype row = 0; row < rows.size(); ++row) {
        for (const QChar square : rows[row]) {
            if (grid.alphabet().find(square.toLatin1()) == std::string_view::npos)
                throw InputError(tr("Row %1 holds %2, which is no kind of square here.")
                                     .arg(QString::number(row + 1), quoted(QString(square))));
        }
        if (rows[row].size() != rows[0].size())
            throw InputError(tr("Row %1 is not as long as row 1.").arg(row + 1));
    }
    return grid;
}

std::string_view Grid::alphabet() const
{
    return std::array{".#", ".#xo", ".xo", ".tf"}.at(static_cast<std::size_t>(pieces));
}

QString Grid::text() const
{
    QString text = QString::fromStdString(squares);
    for (int end = size() - columns; end > 0; end -= columns)
        text.insert(end, u'|');
    return text;
}

Cells Grid::emptyCells() const
{
    Cells cells;
    for (int spot = 0; spot < size(); ++spot) {
        if (squares[spot] == empty)
            cells.push_back(cellOf(spot));
    }
    return cells;
}

QString Grid::columnName(int column)
{
    return (column >= 26 ? QStringLiteral("a") : QString()) + QChar(u'a' + column % 26);
}

QString Grid::nameOf(int spot) const
{
    return columnName(cellOf(spot).column) + QString::number(cellOf(spot).row + 1);
}

} // namespace wythoff::gallery
