#include "common/files/RecordReader.h"

#include "common/text/InputError.h"

#include <QRegularExpression>

namespace wythoff {

bool RecordReader::readLine()
{
    try {
        std::optional<QString> text = m_failure ? std::nullopt : m_lines.next();
        if (text)
            m_ahead.push_back({++m_lineCount, std::move(*text)});
        return text.has_value();
    } catch (const InputError&) {
        m_failure = std::current_exception();
        return false;
    }
}

// A stray quote must not swallow the rows below it, so the cell has to close soon, and to hold no row.
void RecordReader::joinWrappedCell(std::size_t index)
{
    constexpr std::size_t mostLines = 12;
    static const QRegularExpression opensCell(QStringLiteral("^(?!#).*(^|[,;\\t]) *\"([^\"]|\"\")*$"));
    static const QRegularExpression endsInTwoNumbers(
        QStringLiteral("^[^\"]*\\d[,;\\t ]+\\d+[,;\\t ]*$|^\"\\d"));
    QString joined = m_ahead[index].text;
    for (std::size_t end = index + 1; joined.count(u'"') % 2 == 1; ++end) {
        if (end - index == mostLines || joined.size() > 10'000 || !opensCell.match(joined).hasMatch() ||
            (end == m_ahead.size() && !readLine()) || endsInTwoNumbers.match(m_ahead[end].text).hasMatch())
            return;
        joined += u' ' + m_ahead[end].text;
        if (joined.count(u'"') % 2 == 0) {
            m_ahead[index].text = joined;
            m_ahead.erase(m_ahead.begin() + static_cast<std::ptrdiff_t>(index + 1),
                          m_ahead.begin() + static_cast<std::ptrdiff_t>(end + 1));
        }
    }
}

const RecordReader::Record* RecordReader::peek(std::size_t ahead)
{
    for (; m_joined <= ahead; ++m_joined) {
        if (m_joined == m_ahead.size() && !readLine())
            return nullptr;
        joinWrappedCell(m_joined);
    }
    return &m_ahead[ahead];
}

std::optional<RecordReader::Record> RecordReader::next()
{
    if (peek(0) == nullptr) {
        if (m_failure)
            std::rethrow_exception(m_failure);
        return std::nullopt;
    }
    Record record = std::move(m_ahead.front());
    m_ahead.pop_front();
    --m_joined;
    return record;
}

QChar separatorOf(const QStringList& rows)
{
    for (const QChar separator : QStringLiteral("\t;；؛|,，،")) {
        const auto parts = [separator](const QString& row) { return cellsOf(row, separator).size() > 1; };
        if (2 * std::count_if(rows.begin(), rows.end(), parts) >= rows.size())
            return separator;
    }
    return u' ';
}

QStringList cellsOf(const QString& record, QChar separator)
{
    QStringList cells{QString()};
    bool inQuotes = false;
    for (qsizetype index = 0; index < record.size(); ++index) {
        const QChar character = record[index];
        if (character == u'"' && inQuotes && QStringView(record).mid(index + 1).startsWith(u'"'))
            cells.last() += record[++index];
        else if (character == u'"' && (inQuotes || QStringView(cells.last()).trimmed().isEmpty()))
            inQuotes = !inQuotes;
        else if (character == separator && !inQuotes)
            cells << QString();
        else
            cells.last() += character;
    }
    for (QString& cell : cells)
        cell = cell.trimmed();
    if (separator == u' ')
        cells.removeAll(QString());
    return cells;
}

} // namespace wythoff
