#include "queen/io/PositionFile.h"

#include "common/text/InputError.h"

#include <QFileInfo>

namespace wythoff {

std::optional<PositionFile::Entry> PositionFile::next()
{
    while (const std::optional<QString> text = m_lines.next()) {
        ++m_line;
        if (NumberParser::isBlank(*text))
            continue;
        if (!m_sawPosition && NumberParser::hasWords(*text)) {
            m_sawHeading = true;
            return Entry{Entry::Kind::Heading,
                         m_line,
                         {},
                         tr("%1 was passed over as a heading.").arg(quoted(plainCharacters(*text)))};
        }
        m_sawPosition = true;
        try {
            return Entry{Entry::Kind::Position, m_line, m_parser.position(*text)};
        } catch (const InputError& error) {
            return Entry{Entry::Kind::Refused, m_line, {}, error.message()};
        }
    }
    if (m_sawHeading && !m_sawPosition)
        throw InputError(
            tr("No position was found: every line has words. Write two numbers on each line, such "
               "as 3,5."));
    return std::nullopt;
}

std::filebuf PositionFile::open(const QString& path)
{
    const QFileInfo info(path);
    const QString name = quoted(info.fileName().isEmpty() ? path : info.fileName());
    if (!info.exists())
        throw InputError(tr("The file %1 does not exist.").arg(name));
    if (info.isDir())
        throw InputError(tr("%1 is a folder: name a file.").arg(name));
    std::filebuf file;
    if (file.open(info.filesystemFilePath(), std::ios::in | std::ios::binary) == nullptr)
        throw InputError(tr("The file %1 cannot be read: check its permissions.").arg(name));
    return file;
}

} // namespace wythoff
