#include "queen/io/ListLayout.h"

#include "common/files/RecordReader.h"
#include "common/text/InputError.h"

#include <QRegularExpression>
#include <algorithm>

namespace wythoff {
namespace {

bool fits(const QString& text, const QRegularExpression& pattern)
{
    return pattern.match(plainCharacters(text)).hasMatch();
}

bool isNumberCell(const QString& cell)
{
    static const QRegularExpression number(R"(^[(\[]?[+-]?\d[\d.,]*+([*^eE][\d*^+ -]++)?[)\]]?$)");
    return fits(cell, number);
}

bool hasTwoNumbers(const QString& row)
{
    static const QRegularExpression two(R"(^\D*+\d++\D++\d)");
    return fits(row, two);
}

bool hasThreeNumbers(const QStringList& cells)
{
    const bool isLabelled = cells[0].endsWith(u'.') || cells[0].endsWith(u')');
    return std::count_if(cells.begin() + (isLabelled ? 1 : 0), cells.end(), isNumberCell) > 2;
}

QStringList cellsOfRow(const QString& row, QChar separator)
{
    static const QRegularExpression withinName(R"((?<=\p{L}) ++(?=\p{L}))");
    QString text = withoutRemark(row);
    return cellsOf(separator == u' ' ? text.replace(withinName, "\u00a0") : text, separator);
}

struct TypedLine {
    explicit TypedLine(const QString& row)
    {
        static const QRegularExpression label(R"(^\s*(\d+[.):]|#\d+)\s+)");
        static const QRegularExpression lettered(R"((?i)\bx *+= *+([^=]+?)[,; ]++y *+= *+)");
        static const QRegularExpression named(
            R"(^(?=\P{L}*+\p{L})(?|([^:\d][^:]*+):\s*|(\D*?)[\s,;|]++)(?=["(\[]*\p{Nd}))");
        static const QRegularExpression remark(R"((?<=[\p{Nd})\]"])[\s,;|]++(#\s.*|"?\p{L}\P{Nd}*+)$)");
        position = withoutRemark(row).remove(label).replace(lettered, "\\1; ");
        if (const QRegularExpressionMatch match = named.match(position);
            NumberReader::hasWords(match.captured(1))) {
            name = match.captured(1).trimmed().remove(u'"');
            position = position.mid(match.capturedEnd());
        }
        position.remove(remark);
    }

    QString name;
    QString position;
};

/// Two columns with commas or spaces are just positions, in any spelling.
ListLayout settled(ListLayout layout)
{
    layout.hasNames = !layout.names.isEmpty();
    if (layout.width == 2 && !layout.hasNames && QStringView(u" ,，،").contains(layout.separator))
        layout.separator = {};
    return layout;
}

[[noreturn]] void refuseColumns()
{
    throw InputError(ListLayout::tr("It is not clear which two columns hold the piles: head them x and y, "
                                    "and give no other column those headings."));
}

/// A mark for each column: N if it holds numbers, W if words, and a space if nothing.
QString kindsOfColumns(const QList<QStringList>& table)
{
    QString kinds;
    for (std::vector<int> votes; const QStringList& cells : table) {
        votes.resize(std::max<std::size_t>(votes.size(), cells.size()));
        kinds.resize(std::ssize(votes), u' ');
        for (qsizetype column = 0; column < cells.size(); ++column) {
            if (!cells[column].isEmpty())
                kinds[column] = (votes[column] += isNumberCell(cells[column]) ? 1 : -1) >= 0 ? u'N' : u'W';
        }
    }
    return kinds;
}

bool isNumbered(const QList<QStringList>& table)
{
    const auto number = [&](qsizetype row) { return plainCharacters(table[row].value(0)); };
    qsizetype steps = 0;
    for (qsizetype row = 1; row < table.size(); ++row)
        steps += number(row) == QString::number(number(row - 1).toLongLong() % INT_MAX + 1) ? 1 : 0;
    return steps > 0 && 2 * steps >= table.size() - 1 && (number(0) == u"0" || number(0) == u"1");
}

/// The piles are the only numbers that stand side by side.
ListLayout columnsOf(const QStringList& rows)
{
    const QChar separator = separatorOf(rows);
    QList<QStringList> table;
    for (const QString& row : rows) {
        if (QStringList cells = cellsOfRow(row, separator);
            std::any_of(cells.begin(), cells.end(), isNumberCell))
            table << std::move(cells);
    }
    if (table.isEmpty())
        return {};
    QString kinds = kindsOfColumns(table);
    if (kinds.count(u'N') > 2 && isNumbered(table))
        kinds[0] = u' ';
    else if (separator == u' ' &&
             2 * std::count_if(table.begin(), table.end(), hasThreeNumbers) < table.size())
        return {};
    else if (separator == u' ')
        refuseColumns();
    const qsizetype x = kinds.indexOf("NN");
    if (x < 0)
        return {};
    if (kinds.lastIndexOf("NN") != x)
        refuseColumns();
    ListLayout layout{separator, kinds.size(), x, x + 1};
    for (qsizetype column = 0; column < kinds.size(); ++column) {
        if (kinds[column] == u'W' && (column < x || layout.names.isEmpty()))
            layout.names << column;
    }
    return settled(layout);
}

/// Above a list without names, "Class 7 2026" is a title. "l3 9" is a row with a slip in it.
bool isTitleOfLines(const QString& row, bool hasNames)
{
    static const QRegularExpression phrase(R"(^\W*+\p{L}{2}[^,;\t ]*+ +[^,;\t ])");
    static const QRegularExpression loneNumber(R"((^|[\s,;|"(=])-?\d)");
    static const QRegularExpression endsInPiles(R"(\d[\s,;]++(?!20\d\d$)\d+$)");
    return !fits(row, loneNumber) ||
           (fits(row, phrase) && !fits(row, endsInPiles) && !(hasNames && hasTwoNumbers(row)));
}

/// "Year 7,," and "Name,Left,Right" are titles. "Ana,,", "Ana,absent,absent" and "Ana,l3,g" are pupils.
bool isTitleOfTable(const QStringList& cells, const ListLayout& layout)
{
    static const QRegularExpression slip(R"(^\S{0,2}\d\S{0,2}$)");
    const QStringList piles{cells.value(layout.x), cells.value(layout.y)};
    if (piles[0].isEmpty() && piles[1].isEmpty())
        return cells.size() < layout.width || cells.join(u' ').simplified().contains(u' ');
    return piles[0] != piles[1] && piles.indexOf(slip) < 0 &&
           std::none_of(piles.begin(), piles.end(), isNumberCell);
}

} // namespace

QString withoutRemark(const QString& row)
{
    static const QRegularExpression remark(R"((?<=[\d)\]])\s*+#(?![A-Z/0]+[!?]|N/A|#))");
    return row.left(row.indexOf(remark));
}

bool isNumberedPupil(const QString& row)
{
    static const QRegularExpression pupil(R"(^"?#\d+ \p{L}([^,;\t]*+[,;\t]|\D*+\d+\D+\d+\W*$))");
    return row.contains(pupil);
}

std::optional<ListLayout> ListLayout::ofHeading(const QString& row, const std::function<QString()>& rowBelow)
{
    // The exact names come first, so that they win over "Pile 1".
    static const QList<std::pair<QRegularExpression, QRegularExpression>> headings{
        {QRegularExpression("x"), QRegularExpression("y")},
        {QRegularExpression(
             R"(((pile|heap|mont[oó]n|堆|کپه)[ _]?[x1]|first pile|x( ?(pile|heap|堆))?) ?(\(.*\))?)"),
         QRegularExpression(
             R"(((pile|heap|mont[oó]n|堆|کپه)[ _]?[y2]|second pile|y( ?(pile|heap|堆))?) ?(\(.*\))?)")},
        {QRegularExpression("position"), QRegularExpression("position")}};
    // What the program writes beside the piles is no name.
    static const QStringList own{"n", "line", "verdict", "moves", "to_x", "to_y", "y-x", "y/x", "#", ""};
    const QChar separator = separatorOf({row});
    QStringList cells = cellsOf(row, separator);
    for (QString& cell : cells)
        cell = plainCharacters(cell).simplified().toLower();
    for (const auto& [ofX, ofY] : headings) {
        ListLayout layout{separator, cells.size(), cells.indexOf(ofX), cells.indexOf(ofY)};
        if (layout.x < 0 || layout.y < 0 ||
            (separator == u' ' && (layout.x == layout.y || row.contains(u'='))))
            continue;
        if (cells.lastIndexOf(ofX) != layout.x || cells.lastIndexOf(ofY) != layout.y)
            refuseColumns();
        if (separator == u' ' && layout.width > 2 && cellsOfRow(rowBelow(), separator).size() != layout.width)
            return ListLayout{{},
                              2,
                              layout.x < layout.y ? 0 : 1,
                              layout.x < layout.y ? 1 : 0,
                              {},
                              !TypedLine(rowBelow()).name.isEmpty()};
        for (qsizetype column = 0; column < cells.size(); ++column) {
            if (column != layout.x && column != layout.y && !own.contains(cells[column]) &&
                (layout.names.isEmpty() || column < std::min(layout.x, layout.y)))
                layout.names << column;
        }
        return settled(layout);
    }
    if (separator != u' ' && (cells.contains("x") || cells.contains("y")) &&
        !row.contains(QRegularExpression("\\d")))
        refuseColumns(); // One pile has no column.
    return std::nullopt;
}

ListLayout ListLayout::ofRows(const QStringList& rows)
{
    QStringList filled = rows;
    filled.removeIf([](const QString& row) { return !hasTwoNumbers(row); });
    ListLayout layout = columnsOf(filled);
    const auto isNamed = [&](const QString& row) { return !layout.nameIn(row).isEmpty(); };
    layout.hasNames =
        layout.hasNames || 2 * std::count_if(filled.begin(), filled.end(), isNamed) > filled.size();
    for (const QString& row : rows) {
        const QStringList cells =
            cellsOfRow(row, layout.separator.isNull() ? separatorOf({row}) : layout.separator);
        const QString first = cells.value(layout.x);
        const QString second = cells.value(layout.y);
        const bool isTitle =
            layout.names.isEmpty() ? isTitleOfLines(row, layout.hasNames) : isTitleOfTable(cells, layout);
        if (!isTitle || !NumberReader::hasWords(row))
            break;
        ++layout.titles;
        if (first.toLower().split(u' ').contains("y") && second.toLower().split(u' ').contains("x"))
            std::swap(layout.x, layout.y);
        if (!layout.names.isEmpty() && !first.isEmpty() && !second.isEmpty())
            break; // Below the names of the columns there are only rows.
    }
    return layout;
}

// In a column of names, "#1 Ana" is a pupil.
bool ListLayout::isComment(const QString& row) const
{
    if (!NumberReader::isBlank(row) || isNumberedPupil(row))
        return false;
    const QStringList cells = cellsOfRow(row, separator);
    return separator.isNull() || std::min(x, y) == 0 || cells.size() <= std::max(x, y) ||
           !cells[0].startsWith(u'#') || (cells[0].mid(1, 1).trimmed().isEmpty() && !isNumberCell(cells[x]));
}

QString ListLayout::nameIn(const QString& row) const
{
    if (separator.isNull())
        return TypedLine(row).name;
    const QStringList cells = cellsOfRow(row, separator);
    QStringList name;
    for (const qsizetype column : names)
        name << cells.value(column);
    if (!std::all_of(name.begin(), name.end(), isNumberCell))
        name.removeIf(isNumberCell); // Such as the row's number.
    return name.join(u' ').simplified();
}

Square ListLayout::squareIn(const QString& row, const NumberReader& parser) const
{
    const QStringList cells = separator.isNull() ? QStringList{row} : cellsOfRow(row, separator);
    if (cells.size() == 1 && width == 2 && x != y) {
        const Square square = readSquare(parser, TypedLine(row).position);
        return x < y ? square : square.mirrored();
    }
    // A stray separator, as in 1,500, shifts every cell after it. Between spaces, so does an empty cell.
    if (std::any_of(cells.begin() + std::min(width, cells.size()), cells.end(), isNumberCell) ||
        (separator == u' ' && cells.size() < width))
        throw InputError(tr("%1 does not fit the columns of the list.").arg(quoted(row)));
    if (x == y)
        return readSquare(parser, cells.value(x));
    if (cells.value(x).isEmpty() || cells.value(y).isEmpty())
        throw InputError(
            tr("%1 has no number for pile %2.").arg(quoted(row), cells.value(x).isEmpty() ? "x" : "y"));
    return readSquare(parser, cells[x] + u'\t' + cells[y]);
}

} // namespace wythoff
