#include "common/files/LineReader.h"

#include "common/text/InputError.h"

#include <QCoreApplication>
#include <algorithm>

namespace wythoff {

namespace {

[[noreturn]] void refuseBytes()
{
    throw InputError(QCoreApplication::translate(
        "PositionFile", "The file is not text in UTF-8. In a spreadsheet, save it as \"CSV UTF-8\"."));
}

} // namespace

bool LineReader::decodeMore()
{
    QByteArray bytes(std::clamp<std::streamsize>(m_source.in_avail(), m_decoder ? 1 : 2, 1 << 16), '\0');
    bytes.resize(m_source.sgetn(bytes.data(), bytes.size()));
    if (!m_decoder)
        m_decoder.emplace(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    // One more byte at the end makes the decoder report a character that was cut off.
    const QString text = (*m_decoder)(bytes.isEmpty() ? QByteArray(" ") : bytes);
    if (m_decoder->hasError())
        refuseBytes();
    m_text = bytes.isEmpty() ? QString() : text;
    m_done = 0;
    return !bytes.isEmpty();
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
            refuseBytes();
        if (line->append(character).size() > longestLine)
            throw InputError(QCoreApplication::translate(
                "PositionFile", "A line is longer than 8 MB: write one position on each line."));
    }
    return line;
}

} // namespace wythoff
