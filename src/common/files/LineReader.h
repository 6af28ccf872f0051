#pragma once

#include <QStringDecoder>
#include <optional>
#include <streambuf>

namespace wythoff {

/// Lines of text with any line ends, in UTF-8 or in the encoding that a byte-order mark names.
/// Reads no further than it must, so that it can serve a dialogue through a pipe, which QTextStream cannot.
class LineReader {
public:
    explicit LineReader(std::streambuf& source) : m_source(source) {}

    /// No value at the end. Throws InputError for what cannot be a line of text.
    std::optional<QString> next();
    /// Whether next() can return without waiting.
    bool hasMore() { return m_text.size() - m_done > 1 || m_source.in_avail() > 1; }

private:
    /// False at the end.
    bool decodeMore();

    std::streambuf& m_source;
    std::optional<QStringDecoder> m_decoder;
    QString m_text;
    qsizetype m_done = 0;
    bool m_afterReturn = false;
};

} // namespace wythoff
