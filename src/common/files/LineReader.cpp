#include "common/files/LineReader.h"

#include "common/text/InputError.h"

#include <QCoreApplication>

namespace wythoff {
namespace {

constexpr int endOfInput = std::char_traits<char>::eof();

QString decodeBytes(const std::string& bytes)
{
    QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = utf8(QByteArrayView(bytes.data(), std::ssize(bytes)));
    if (!utf8.hasError())
        return text;
    // Windows-1252 is Latin-1 but for these.
    static const QString from0x80 = QStringLiteral("€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ");
    text = QString::fromLatin1(bytes.data(), std::ssize(bytes));
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xa0)
            character = from0x80[character.unicode() - 0x80];
    }
    return text;
}

} // namespace

void LineReader::detectEncoding()
{
    for (int byte = 0; m_peeked.size() < 2 && (byte = m_source.sbumpc()) != endOfInput;)
        m_peeked += static_cast<char>(byte);
    m_encoding = Encoding::Bytes;
    if (m_peeked.size() < 2)
        return;
    // Without a BOM, a zero byte gives UTF-16 away. The BOM itself goes with the other invisible marks.
    if (m_peeked == "\xff\xfe" || (m_peeked[0] != 0 && m_peeked[1] == 0))
        m_encoding = Encoding::Utf16Little;
    else if (m_peeked == "\xfe\xff" || (m_peeked[0] == 0 && m_peeked[1] != 0))
        m_encoding = Encoding::Utf16Big;
}

int LineReader::nextByte()
{
    if (m_peeked.empty())
        return m_source.sbumpc();
    const auto byte = static_cast<unsigned char>(m_peeked.front());
    m_peeked.erase(0, 1);
    return byte;
}

int LineReader::nextUnit()
{
    const int first = nextByte();
    if (m_encoding == Encoding::Bytes || first == endOfInput)
        return first;
    const int second = nextByte();
    if (second == endOfInput)
        return QChar::ReplacementCharacter;
    return m_encoding == Encoding::Utf16Little ? first | second << 8 : first << 8 | second;
}

std::optional<QString> LineReader::next()
{
    constexpr qsizetype longestLine = 8 << 20;
    if (m_encoding == Encoding::Undecided)
        detectEncoding();
    int unit = nextUnit();
    if (m_afterReturn && unit == '\n')
        unit = nextUnit();
    if (unit == endOfInput)
        return std::nullopt;

    std::string bytes;
    QString units;
    for (; unit != endOfInput && unit != '\n' && unit != '\r'; unit = nextUnit()) {
        if (m_encoding == Encoding::Bytes)
            bytes += static_cast<char>(unit);
        else
            units += QChar(unit);
        if (unit == 0)
            throw InputError(QCoreApplication::translate(
                "PositionFile", "This is not a text file: save the positions as CSV or plain text."));
        if (std::ssize(bytes) + units.size() > longestLine)
            throw InputError(QCoreApplication::translate(
                "PositionFile", "A line is longer than 8 MB: write one position on each line."));
    }
    m_afterReturn = unit == '\r';
    return m_encoding == Encoding::Bytes ? decodeBytes(bytes) : units;
}

} // namespace wythoff
