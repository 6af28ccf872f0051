#include "classroom/handout/CodeList.h"

#include "classroom/handout/ResultCode.h"
#include "common/files/RecordReader.h"
#include "common/text/InputError.h"
#include "common/text/PlainText.h"

#include <QRegularExpression>

#include <algorithm>

namespace wythoff {

namespace {

using Records = QList<RecordReader::Record>;

QRegularExpression anyOfWords(const QString& words)
{
    return QRegularExpression(words, QRegularExpression::CaseInsensitiveOption |
                                         QRegularExpression::UseUnicodePropertiesOption);
}

bool headsNames(const QString& cell)
{
    static const QRegularExpression words = anyOfWords(
        R"(\b(\w*names?|pupil|student|nombres?|apellidos?|alumn[oa]|estudiante|نام)\b|姓名|名字|学生)");
    return cell.contains(words) && !cell.contains(anyOfWords("user|usuario"));
}

bool headsCodes(const QString& cell)
{
    static const QRegularExpression words =
        anyOfWords(R"(\b(codes?|results?|c[oó]digo|resultado|کد)\b|码|结果)");
    return cell.contains(words);
}

/// Where a code stands among the words of a line. Spaces may part it, so any run of words can be one.
struct Run {
    qsizetype begin = 0;
    qsizetype end = 0;
};

/// A run that passes the check; else the one that is most like a mistyped code.
std::optional<Run> codeIn(const QString& line, qsizetype length)
{
    constexpr qsizetype mostWords = 100;
    static const QRegularExpression word(QStringLiteral(R"([\p{L}\p{N}]++(\p{Pd}[\p{L}\p{N}]++)*+)"));
    static const QRegularExpression codeLike(QStringLiteral(R"(^(?=.*[A-Z])[A-Z0-9]*+$)"));
    static const QRegularExpression hasSigns(QStringLiteral(R"([\d\p{Pd}].*[\d\p{Pd}])"));
    QList<Run> words;
    for (auto match = word.globalMatch(line); match.hasNext() && words.size() < mostWords;) {
        const QRegularExpressionMatch found = match.next();
        words << Run{found.capturedStart(), found.capturedEnd()};
    }
    std::optional<Run> best;
    qsizetype leastMiss = 3;
    for (qsizetype first = words.size() - 1; first >= 0; --first) {
        for (qsizetype last = first; last < words.size(); ++last) {
            const Run run{words[first].begin, words[last].end};
            const QString text = line.sliced(run.begin, run.end - run.begin);
            const QString code = ResultCode::plain(text);
            if (!code.contains(codeLike) && last > first)
                break;
            if (ResultCode::passesCheck(code))
                return run;
            if (const qsizetype miss = std::abs(code.size() - length);
                miss < leastMiss && code.contains(codeLike) && text.contains(hasSigns)) {
                best = run;
                leastMiss = miss;
            }
        }
    }
    return best;
}

QString tidyName(const QString& text)
{
    static const QRegularExpression around(
        QStringLiteral(R"(^(\d+[.)] )?[\s,;:：|"\p{Pd}]*|[\s,;:：|"(\p{Pd}]*$)"));
    return withPlainBreaks(text).simplified().remove(around);
}

ListedCode typedRow(const RecordReader::Record& record, qsizetype length)
{
    const std::optional<Run> run = codeIn(record.text, length);
    if (!run) // What follows a colon is then the best guess at what was meant for the code.
        return {record.line, tidyName(record.text.section(u':', 0, 0)),
                record.text.section(u':', 1).trimmed()};
    const QString before = tidyName(record.text.first(run->begin).section(u':', 0, 0));
    return {record.line, before.isEmpty() ? tidyName(record.text.sliced(run->end)) : before,
            record.text.sliced(run->begin, run->end - run->begin)};
}

/// Without the times and dates that a chat adds.
QString withoutStamps(QString line)
{
    static const QRegularExpression stamp = anyOfWords(
        R"(\[?\b(\d{1,4}([/.-])\d\d?\2\d{1,4},? *)?\d\d?:\d\d(:\d\d)?(\s?[ap]\.?\s?m\b\.?)?\]?|^\s*(\d+[/.-]\d+[/.-]\d+|today|yesterday|)"
        R"((\d\d? )?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*+(?(4)|\.? \d\d?)(,? \d{4})?)[\s,]*$)");
    static const QRegularExpression addressed = anyOfWords(R"(^\s*from (.+) to [^:]+:)");
    return line.remove(stamp).remove(stamp).replace(addressed, "\\1:");
}

/// A chat has the sender on one line and the message on the next. That is believed only if no line has both.
QList<ListedCode> typedRows(const Records& records, qsizetype length)
{
    QList<ListedCode> rows;
    for (const RecordReader::Record& record : records) {
        const ListedCode row = typedRow({record.line, withoutStamps(record.text)}, length);
        if (!row.name.isEmpty() || !row.code.isEmpty())
            rows << row;
    }
    const auto hasCode = [&](const ListedCode& row) { return codeIn(row.code, length).has_value(); };
    if (rows.isEmpty() || std::any_of(rows.begin(), rows.end(), [&](const ListedCode& row) {
            return !row.name.isEmpty() && hasCode(row);
        }))
        return rows;
    const bool namesFollow = hasCode(rows.first());
    if (namesFollow && hasCode(rows.last())) // A name could belong to the code above it or below.
        return rows;
    QList<ListedCode> joined;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const ListedCode code = rows.value(namesFollow ? index : index + 1);
        const ListedCode name = rows.value(namesFollow ? index + 1 : index);
        const bool isPair = hasCode(code) && !hasCode(name);
        joined << (isPair ? ListedCode{code.line, name.name, code.code} : rows[index]);
        index += isPair ? 1 : 0;
    }
    return joined;
}

struct CodeColumns {
    QChar separator;
    qsizetype code = -1;
    QList<qsizetype> names = {};
    /// How many rows are titles and the heading.
    qsizetype skipped = 0;
};

/// The column in which most cells suit.
qsizetype columnOf(const QList<QStringList>& table, const std::function<bool(const QString&)>& suits)
{
    std::vector<int> votes;
    for (const QStringList& cells : table) {
        votes.resize(std::max<std::size_t>(votes.size(), cells.size()));
        for (qsizetype column = 0; column < cells.size(); ++column)
            votes[column] += suits(cells[column]) ? 1 : 0;
    }
    const auto most = std::max_element(votes.begin(), votes.end());
    return most == votes.end() || *most == 0 ? -1 : most - votes.begin();
}

/// Without a heading, the names are the columns of words nearest before the codes, or else the first after.
QList<qsizetype> unheadedNames(const QList<QStringList>& table, qsizetype code)
{
    static const QRegularExpression noName(QStringLiteral(R"(^\P{L}*+$|@|\d:\d\d)"));
    QList<qsizetype> names;
    for (qsizetype column = 0; column < table.last().size() && (column < code || names.isEmpty()); ++column) {
        const auto isName = [&](const QStringList& cells) { return !cells.value(column).contains(noName); };
        if (column != code && 2 * std::count_if(table.begin(), table.end(), isName) >= table.size())
            names << column;
    }
    return names.isEmpty() && !table.last().value(code - 1).isEmpty() ? QList{code - 1} : names;
}

CodeColumns codeColumnsOf(const Records& records, qsizetype length)
{
    constexpr qsizetype mostRowsSeen = 200;
    QStringList rows;
    for (const RecordReader::Record& record : records.mid(0, mostRowsSeen))
        rows << record.text;
    CodeColumns columns{separatorOf(rows)};
    QList<QStringList> table;
    for (const QString& row : rows)
        table << (columns.separator == u' ' ? QStringList{row} : cellsOf(row, columns.separator));
    const auto holdsCode = [&](const QString& cell) { return codeIn(cell, length).has_value(); };
    columns.code = columnOf(table, holdsCode);

    for (qsizetype row = 0; row < rows.size() && !holdsCode(table[row].value(columns.code)); ++row) {
        const QStringList& heading = table[row];
        if (std::none_of(heading.begin(), heading.end(), headsNames) &&
            !(headsCodes(heading.value(columns.code)) && (heading.size() > 1 || rows[row].count(u' ') < 2)))
            continue;
        columns.skipped = row + 1;
        columns.code = columns.code >= 0 ? columns.code : columnOf({heading}, headsCodes);
        for (qsizetype column = 0; column < heading.size(); ++column) {
            if (column != columns.code && headsNames(heading[column]))
                columns.names << column;
        }
        break;
    }
    table.removeIf([&](const QStringList& cells) { return !holdsCode(cells.value(columns.code)); });
    if (columns.names.isEmpty() && !table.isEmpty())
        columns.names = unheadedNames(table, columns.code);
    return columns;
}

QList<ListedCode> rowsOf(Records records, qsizetype length)
{
    const CodeColumns columns = codeColumnsOf(records, length);
    records.remove(0, columns.skipped);
    if (columns.names.isEmpty())
        return typedRows(records, length);

    QList<ListedCode> rows;
    for (const RecordReader::Record& record : records) {
        const QStringList cells = cellsOf(record.text, columns.separator);
        const QString cell = cells.value(columns.code);
        const std::optional<Run> run = codeIn(cell, length);
        if (!run && codeIn(record.text, length)) { // Typed in another way, or shifted by a comma in the name.
            rows << typedRow(record, length);
            continue;
        }
        QStringList name;
        for (const qsizetype column : columns.names)
            name << cells.value(column);
        name.removeDuplicates();
        rows << ListedCode{record.line, withPlainBreaks(name.join(u' ')).simplified(),
                           run ? cell.sliced(run->begin, run->end - run->begin) : cell};
    }
    return rows;
}

} // namespace

QList<ListedCode> readCodeList(std::streambuf& source, qsizetype length)
{
    static const QRegularExpression filled(QStringLiteral(R"(^(?!\s*#(\s|$)|sep=.$).*[\p{L}\p{N}])"));
    // A messenger's stamp has a comma, which would pass for a table's.
    static const QRegularExpression leadingStamp(
        QStringLiteral(R"(^(\[[^\]]*\d:\d\d[^\]]*\]|[\d/.]+, \d+:\d\d[^-,]{0,6}-) )"));
    Records records;
    for (RecordReader reader(source); std::optional<RecordReader::Record> record = reader.next();) {
        if (record->text.remove(leadingStamp).contains(filled))
            records << std::move(*record);
        if (records.size() > mostListedCodes)
            throw InputError(ResultCode::tr("A list of results holds at most %1 rows.").arg(mostListedCodes));
    }
    QList<ListedCode> rows = rowsOf(records, length);
    auto record = records.begin();
    for (ListedCode& row : rows) {
        record = std::find_if(record, records.end(), [&](const auto& each) { return each.line == row.line; });
        const qsizetype place = record->text.indexOf(row.code);
        const QString rest = QString(record->text).replace(place, row.code.size(), ",");
        const std::optional<Run> other = codeIn(rest, length);
        row.isAmbiguous =
            other && ResultCode::passesCheck(rest.sliced(other->begin, other->end - other->begin));
    }
    return rows;
}

} // namespace wythoff
