#include "queen/io/ListLayout.h"

#include "common/files/RecordReader.h"
#include "common/text/NumberReader.h"

#include <QRegularExpression>
#include <algorithm>

namespace wythoff {

namespace {

QChar separatorOf(const QString& record)
{
    for (const QChar separator : QStringLiteral("\t;,|；，؛،")) {
        if (record.contains(separator) && cellsOf(record, separator).size() > 1)
            return separator;
    }
    return u' ';
}

bool isWordCell(const QString& cell)
{
    return !cell.isEmpty() && !isNumberCell(cell);
}

const QRegularExpression& labelPattern()
{
    static const QRegularExpression label(QStringLiteral("^\\s*\\d+[.):]\\s+"));
    return label;
}

/// A name, and then two cells that are no position. The refusal should blame those, and keep the name.
std::optional<ListLayout::Row> spoiltRow(QStringList cells)
{
    if (cells.size() >= 4 && isNumberCell(cells.first()))
        cells.removeFirst();
    if (cells.size() < 3 || !isWordCell(cells.first()))
        return std::nullopt;
    return ListLayout::Row{cells[1] + u'\t' + cells[2], cells.first()};
}

} // namespace

bool hasLabel(const QString& record)
{
    return record.contains(labelPattern());
}

bool isNumberCell(const QString& cell)
{
    const QString plain = plainCharacters(cell).trimmed();
    return !plain.isEmpty() && !NumberReader::hasWords(plain) && !QStringView(u"=@").contains(plain.front());
}

QStringList cellsOf(const QString& record)
{
    return cellsOf(record, separatorOf(record));
}

QString withoutRemark(const QString& record)
{
    static const QRegularExpression remark(QStringLiteral("(?<=[\\d\\s,;)\\]])#(?![A-Z/0]+[!?]|N/A|#)"));
    return record.left(record.indexOf(remark));
}

std::optional<ListLayout> ListLayout::ofHeading(const QString& record)
{
    // What the program writes beside the piles is no name.
    static const QStringList own{"n", "line", "verdict", "moves", "to_x", "to_y", "y-x", "y/x", "#", ""};
    ListLayout layout{separatorOf(record)};
    QStringList cells = cellsOf(record, layout.separator);
    for (QString& cell : cells)
        cell = plainCharacters(cell).simplified().toLower();
    const auto column = [&](const QString& pile) {
        return cells.indexOf(QRegularExpression("(\\w+ )?" + pile + "( ?\\(.*\\))?"));
    };
    layout.width = cells.size();
    layout.x = column("x");
    layout.y = column("y");
    if (layout.x < 0 || layout.y < 0)
        return std::nullopt;
    for (qsizetype index = 0; index < cells.size(); ++index) {
        const bool isFirstWords = layout.names.isEmpty() || index < std::min(layout.x, layout.y);
        if (index != layout.x && index != layout.y && !own.contains(cells[index]) && isFirstWords)
            layout.names << index;
    }
    if (cells.size() - cells.count(QString()) == 2 &&
        layout.x > layout.y) // Two columns keep the file's order.
        std::swap(layout.x, layout.y);
    return layout;
}

ListLayout ListLayout::numbered(const QString& record)
{
    return {separatorOf(record), 3, 1, 2};
}

std::optional<ListLayout::Row> ListLayout::pick(const QString& record) const
{
    const QStringList cells = cellsOf(record, separator);
    if (cells.size() == 1 || (separator == u' ' && cells.size() > width))
        return std::nullopt;
    // A number with a stray separator in it, such as 1,500, shifts every cell after it.
    if (std::any_of(cells.begin() + std::min(width, cells.size()), cells.end(), isNumberCell))
        return Row{record};
    QStringList name;
    for (const qsizetype index : names)
        name << cells.value(index);
    if (std::any_of(name.begin(), name.end(), isWordCell))
        name.removeIf(isNumberCell); // Such as the row's number.
    return Row{withoutRemark(cells.value(x)) + u'\t' + withoutRemark(cells.value(y)),
               name.join(u' ').trimmed()};
}

ListLayout::Row splitRow(const QString& record)
{

    static const QRegularExpression namedByColon(QStringLiteral("^([^:\\d]*\\p{L}[^:]*):\\s*([\\d(\\[].*)$"));
    const QString row = withoutRemark(record).remove(labelPattern());
    if (const QRegularExpressionMatch match = namedByColon.match(row); match.hasMatch())
        return {match.captured(2), match.captured(1).trimmed()};

    const QChar separator = separatorOf(row);
    const QStringList cells = cellsOf(row, separator);
    auto first = std::find_if(cells.begin(), cells.end(), isNumberCell);
    // A row number before the name: "1,Ana,13,9".
    if (first == cells.begin() && cells.size() >= 4 && isWordCell(cells[1]))
        first = std::find_if(first + 1, cells.end(), isNumberCell);
    const auto end = std::find_if(first, cells.end(), isWordCell);
    if (std::none_of(cells.begin(), cells.end(), isWordCell))
        return {row};
    if (std::count_if(first, end, isNumberCell) < 2)
        return (separator == u' ' ? std::nullopt : spoiltRow(cells)).value_or(ListLayout::Row{row});
    QStringList name(std::find_if(cells.begin(), first, isWordCell), first);
    if (name.isEmpty() && end != cells.end() && separator != u' ')
        name << *end;
    return {QStringList(first, end).join(u'\t'), name.join(u' ').trimmed()};
}

} // namespace wythoff
