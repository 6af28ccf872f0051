#pragma once

#include "common/files/LineReader.h"

#include <QStringList>
#include <deque>
#include <exception>

namespace wythoff {

/// The rows of a list: its lines, joined where a quoted cell is wrapped over several. It can look ahead.
class RecordReader {
public:
    struct Record {
        /// Where it begins, from 1.
        std::int64_t line;
        QString text;
    };

    explicit RecordReader(std::streambuf& source) : m_lines(source) {}

    /// No value at the end. Throws InputError where LineReader does, but only on getting there.
    std::optional<Record> next();
    /// Counts from the next row. Null past the last that can be read.
    const Record* peek(std::size_t ahead);
    /// Whether next() can return without waiting.
    bool hasMore() { return !m_ahead.empty() || m_lines.hasMore(); }

private:
    bool readLine();
    void joinWrappedCell(std::size_t index);

    LineReader m_lines;
    std::int64_t m_lineCount = 0;
    std::deque<Record> m_ahead;
    /// So many of those are whole rows; the rest are still lines.
    std::size_t m_joined = 0;
    std::exception_ptr m_failure;
};

/// Spaces part the cells of a table only if nothing stronger is in half of its rows.
QChar separatorOf(const QStringList& rows);
/// Splits outside quotes, and takes the quotes off. Empty cells stay, unless the separator is a space.
QStringList cellsOf(const QString& record, QChar separator);

} // namespace wythoff
