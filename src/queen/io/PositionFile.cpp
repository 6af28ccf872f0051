#include "queen/io/PositionFile.h"

#include "common/text/InputError.h"

#include <QRegularExpression>

namespace wythoff {

// A heading, or a bare position at the top, decides without the rows below: a dialogue cannot wait for them.
void PositionFile::decideLayout()
{
    constexpr qsizetype mostTitles = 30;
    constexpr qsizetype mostRows = 200;
    static const QRegularExpression barePosition(R"(^[(\[]?-?[\d^*]++([,;\t] *| +)-?[\d^*]++[)\]]?$)");
    static const QRegularExpression comment(R"(^\s*#(\s|$))");
    QStringList rows;
    std::vector<std::int64_t> lines;
    for (std::size_t index = 0; rows.size() < mostRows && m_records.peek(index) != nullptr; ++index) {
        const RecordReader::Record record = *m_records.peek(index);
        const bool isBlank = NumberReader::isBlank(record.text);
        if (isBlank && (!record.text.contains(u'#') || record.text.contains(comment)))
            continue;
        const auto rowBelow = [&] {
            return m_records.peek(index + 1) ? m_records.peek(index + 1)->text : QString();
        };
        if (rows.size() < mostTitles && (m_layout = ListLayout::ofHeading(record.text, rowBelow))) {
            m_headingLine = record.line;
            return;
        }
        if (isBlank && !isNumberedPupil(record.text))
            continue;
        rows << record.text;
        lines.push_back(record.line);
        if (rows.size() == 1 && withoutRemark(record.text).contains(barePosition))
            break;
    }
    m_layout = ListLayout::ofRows(rows);
    m_headingLine = m_layout->titles > 0 ? lines[m_layout->titles - 1] : 0;
}

bool PositionFile::isCountLine(const QString& row)
{
    static const QRegularExpression alone(R"(^[\s"]*+(\d{1,9})[,;\s"]*+$)");
    const QRegularExpressionMatch match = alone.match(plainCharacters(withoutRemark(row)));
    if (!match.hasMatch())
        return false;
    int missing = match.captured(1).toInt();
    for (std::size_t index = 0; missing >= 0 && m_records.peek(index) != nullptr; ++index)
        missing -= m_layout->isComment(m_records.peek(index)->text) ? 0 : 1;
    return missing == 0;
}

std::optional<PositionFile::Entry> PositionFile::next()
{
    using enum Entry::Kind;
    static const QRegularExpression summary(
        "(?i)^((grand |sub)?totals?|sum|average|mean|suma|promedio|media|合计|总计|平均|جمع|میانگین):?$");
    if (!m_layout)
        decideLayout();
    while (const std::optional<RecordReader::Record> record = m_records.next()) {
        const QString& row = record->text;
        if (record->line <= m_headingLine ? NumberReader::isBlank(row) : m_layout->isComment(row))
            continue;
        if (record->line <= m_headingLine)
            return Entry{Heading,
                         record->line,
                         {},
                         tr("%1 was passed over as a heading.").arg(quoted(plainCharacters(row)))};
        if (!std::exchange(m_sawRow, true) && isCountLine(row))
            return Entry{Heading,
                         record->line,
                         {},
                         tr("%1 was passed over as the number of rows.").arg(quoted(row.trimmed()))};
        Entry entry{.kind = Position, .line = record->line, .name = m_layout->nameIn(row)};
        try {
            entry.square = m_layout->squareIn(row, m_parser);
            if (entry.name.contains(summary))
                throw InputError(tr("%1 sums up the other rows, so it is no position.").arg(quoted(row)));
        } catch (const InputError& error) {
            entry.kind = Refused;
            entry.message = error.message();
        }
        return entry;
    }
    if (m_headingLine > 0 && !m_sawRow)
        throw InputError(
            tr("No position was found: every line has words. Write two numbers on each line, such as 3,5."));
    return std::nullopt;
}

} // namespace wythoff
