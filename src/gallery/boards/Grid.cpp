#include "gallery/boards/Grid.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"

#include <QRegularExpression>

namespace wythoff::gallery {
namespace {

void requireGridSize(qlonglong rows, qlonglong columns)
{
    if (rows < 1 || columns < 1)
        throw InputError(Grid::tr("The board has no squares."));
    if (std::max(rows, columns) > Grid::longestSide || rows * columns > Grid::mostSquares)
        throw InputError(Grid::tr("A board has at most %1 squares, and %2 along a side.")
                             .arg(Grid::mostSquares)
                             .arg(Grid::longestSide));
}

} // namespace

Grid Grid::read(const QString& text, Pieces pieces)
{
    static const QRegularExpression sides(QStringLiteral("^(\\d{1,9})\\s*[x×*]\\s*(\\d{1,9})$"));
    static const QRegularExpression rowEnd(QStringLiteral("\\s*[|/\\n]\\s*"));
    // Word processors turn three dots into an ellipsis.
    const QString plain = plainCharacters(text).replace(u'…', "...").trimmed().toLower();
    if (const QRegularExpressionMatch match = sides.match(plain); match.hasMatch()) {
        const int rows = match.captured(1).toInt();
        const int columns = match.captured(2).toInt();
        requireGridSize(rows, columns);
        Grid grid{columns, std::string(static_cast<std::size_t>(rows) * columns, empty), pieces};
        for (int spot = 0; pieces == Pieces::Stones && spot < grid.size(); ++spot)
            grid.squares[spot] = grid.pieceOf(static_cast<Side>((spot / columns + spot % columns) % 2));
        return grid;
    }
    QStringList rows = plain.split(rowEnd, Qt::SkipEmptyParts);
    rows.replaceInStrings(" ", "");
    requireGridSize(rows.size(), rows.value(0).size());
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
