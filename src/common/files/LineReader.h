#pragma once

#include <QStringDecoder>

#include <optional>
#include <streambuf>
#include <string>

namespace wythoff {

/// Lines of text in UTF-8, UTF-16 or Windows-1252, with or without a BOM, and with any line ends.
/// Reads no further than it must, so that it can serve a dialogue through a pipe.
class LineReader {
public:
    explicit LineReader(std::streambuf& source) : m_source(source) {}

    /// No value at the end. Throws InputError for a line that cannot be a position for its length alone.
    std::optional<QString> next();
    /// Whether next() can return without waiting.
    bool hasMore() { return m_source.in_avail() > 1; }

private:
    enum class Encoding { Undecided, Bytes, Utf16Little, Utf16Big };

    void detectEncoding();
    int nextByte();
    int nextUnit();

    std::streambuf& m_source;
    Encoding m_encoding = Encoding::Undecided;
    std::string m_peeked;
    bool m_afterReturn = false;
};

} // namespace wythoff
