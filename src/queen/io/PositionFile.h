#pragma once

#include "common/files/LineReader.h"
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
    };

    PositionFile(std::streambuf& source, int mostDigits) : m_lines(source), m_parser(mostDigits) {}

    /// Throws an InputError that says why, if the file cannot be read.
    static std::filebuf open(const QString& path);

    /// Passes over empty rows and comments. Throws InputError if the file holds headings and nothing else.
    std::optional<Entry> next();
    bool hasMore() { return m_lines.hasMore(); }

private:
    LineReader m_lines;
    NumberParser m_parser;
    std::int64_t m_line = 0;
    bool m_sawHeading = false;
    bool m_sawPosition = false;
};

} // namespace wythoff
