#pragma once

#include "common/files/RecordReader.h"
#include "queen/io/ListLayout.h"
#include "queen/text/NumberParser.h"

#include <fstream>

namespace wythoff {

/// A list of positions, one on each line, as typed or as saved from a spreadsheet.
class PositionFile {
    Q_DECLARE_TR_FUNCTIONS(PositionFile)

public:
    struct Entry {
        enum class Kind { Position, Heading, Refused };

        Kind kind;
        std::int64_t line;
        Square square = {};
        /// For a heading or a refused line.
        QString message = {};
        /// Whose row it is, if the list says.
        QString name = {};
    };

    PositionFile(std::streambuf& source, int mostDigits) : m_records(source), m_parser(mostDigits) {}

    /// Throws an InputError that says why, if the file cannot be read.
    static std::filebuf open(const QString& path);

    /// Passes over empty rows and comments, and nothing else. Throws InputError if the file holds headings
    /// and nothing else.
    std::optional<Entry> next();
    bool hasMore() { return m_records.hasMore(); }
    /// Settled by the heading or the first rows, so known once next() has given one of those rows.
    bool hasNames() const { return m_hasNames; }

private:
    using Record = RecordReader::Record;

    /// Blank rows do not count. Null at the end.
    const Record* peekRow(int ahead);
    bool isHeading(const Record& record);
    bool isAbsentPupil(const QString& text);
    bool isCountLine(const Record& record);
    bool isFirstOfNumberedRows(const Record& record);
    void takeHeading(const QString& text);
    Entry readRow(const Record& record) const;
    static std::optional<BigInt> numberIn(const QString& text);

    RecordReader m_records;
    NumberParser m_parser;
    std::optional<ListLayout> m_layout;
    bool m_sawHeading = false;
    /// Nothing below the names of the columns is a heading.
    bool m_sawColumns = false;
    bool m_sawRow = false;
    bool m_hasNames = false;
    bool m_hasLabels = false;
};

} // namespace wythoff
