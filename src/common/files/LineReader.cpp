#include "common/files/LineReader.h"

#include "common/text/InputError.h"

#include <QCoreApplication>
#include <algorithm>

namespace wythoff {

bool LineReader::decodeMore()
{
    QByteArray bytes(std::clamp<std::streamsize>(m_source.in_avail(), m_decoder ? 1 : 2, 1 << 16), '\0');
    bytes.resize(m_source.sgetn(bytes.data(), bytes.size()));
    if (bytes.isEmpty())
        return false;
    if (!m_decoder) {
        const char16_t first = static_cast<unsigned char>(bytes.front() | bytes.left(2).back());
        m_decoder.emplace(
            QStringConverter::encodingForData(bytes.left(2), first).value_or(QStringConverter::Utf8));
    }
    m_text = (*m_decoder)(bytes);
    m_done = 0;
    return true;
}

std::optional<QString> LineReader::next()
{
    constexpr qsizetype longestLine = 8 << 20;
    std::optional<QString> line;
    while (m_done < m_text.size() || decodeMore()) {
        if (m_done == m_text.size())
            continue; // Only part of a character has come.
        const QChar character = m_text.at(m_done++);
        if (std::exchange(m_afterReturn, character == u'\r') && character == u'\n')
            continue;
        if (!line)
            line.emplace();
        if (character == u'\n' || character == u'\r')
            return line;
        if (character.isNull())
            throw InputError(QCoreApplication::translate(
                "PositionFile", "This is not a text file: save the positions as CSV or plain text."));
        if (line->append(character).size() > longestLine)
            throw InputError(QCoreApplication::translate(
                "PositionFile", "A line is longer than 8 MB: write one position on each line."));
    }
    return line;
}

} // namespace wythoff
