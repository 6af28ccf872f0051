#pragma once

#include "common/files/RecordReader.h"
#include "queen/io/ListLayout.h"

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

    /// Passes over empty rows and comments, and nothing else. Throws InputError if the file is no text, holds
    /// headings and nothing else, or does not show which columns are the piles.
    std::optional<Entry> next();
    bool hasMore() { return m_records.hasMore(); }
    /// Known once next() has been called.
    bool hasNames() const { return m_layout && m_layout->hasNames; }

private:
    void decideLayout();
    bool isCountLine(const QString& row);

    RecordReader m_records;
    NumberReader m_parser;
    std::optional<ListLayout> m_layout;
    /// Of the last title or heading.
    std::int64_t m_headingLine = 0;
    bool m_sawRow = false;
};

} // namespace wythoff
