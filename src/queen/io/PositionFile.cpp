#include "queen/io/PositionFile.h"

#include "common/files/FileReading.h"
#include "common/text/InputError.h"

#include <QRegularExpression>
#include <algorithm>

namespace wythoff {

namespace {

bool hasDigits(const QString& text)
{
    return std::any_of(text.begin(), text.end(), [](QChar each) { return each.isDigit(); });
}

bool hasNumberCell(const QString& record)
{
    const QStringList cells = cellsOf(record);
    return std::any_of(cells.begin(), cells.end(),
                       [](const QString& cell) { return isNumberCell(cell) && hasDigits(cell); });
}

/// "2. 10" could be two piles, but not in a list that also has "1. 13 9".
bool showsLabels(const QString& record)
{
    if (!hasLabel(record))
        return false;
    const QStringList cells = cellsOf(splitRow(record).piles);
    return std::count_if(cells.begin(), cells.end(), isNumberCell) == 2;
}

/// Words without a number in a cell of its own: "x,y", "Pile 1,Pile 2".
bool isOnlyWords(const QString& record)
{
    return NumberReader::hasWords(record) && !hasNumberCell(record);
}

} // namespace

std::optional<PositionFile::Entry> PositionFile::next()
{
    while (const std::optional<Record> record = m_records.next()) {
        if (NumberParser::isBlank(record->text)) {
            if (!m_sawRow && record->text.contains(QRegularExpression(QStringLiteral("^\\W*#[,;\\t]"))))
                takeHeading(record->text); // "#,x,y" is no comment.
            continue;
        }
        if (!m_sawRow && isHeading(*record)) {
            m_sawHeading = true;
            takeHeading(record->text);
            return Entry{Entry::Kind::Heading,
                         record->line,
                         {},
                         tr("%1 was passed over as a heading.").arg(quoted(plainCharacters(record->text)))};
        }
        m_hasLabels =
            m_hasLabels || showsLabels(record->text) ||
            (!m_sawRow && hasLabel(record->text) && peekRow(0) != nullptr && showsLabels(peekRow(0)->text));
        if (std::exchange(m_sawRow, true))
            return readRow(*record);
        if (isCountLine(*record)) {
            m_sawRow = false;
            m_sawColumns = true;
            m_sawHeading = false;
            return Entry{Entry::Kind::Heading,
                         record->line,
                         {},
                         tr("%1 was passed over as the number of rows.").arg(quoted(record->text.trimmed()))};
        }
        if (m_layout && cellsOf(record->text).size() == 2 && m_layout->separator == u' ')
            m_layout.reset(); // That was a title: "Positions x y".
        if (!m_layout && isFirstOfNumberedRows(*record))
            m_layout = ListLayout::numbered(record->text);
        const Entry entry = readRow(*record);
        const Record* second =
            entry.kind == Entry::Kind::Refused && !m_layout && NumberParser::hasWords(record->text)
                ? peekRow(0)
                : nullptr;
        m_hasNames = !entry.name.isEmpty() || (m_layout && !m_layout->names.isEmpty()) ||
                     (second != nullptr && !readRow(*second).name.isEmpty());
        return entry;
    }
    if (m_sawHeading && !m_sawRow)
        throw InputError(
            tr("No position was found: every line has words. Write two numbers on each line, such as 3,5."));
    return std::nullopt;
}

const PositionFile::Record* PositionFile::peekRow(int ahead)
{
    for (std::size_t index = 0;; ++index) {
        const Record* record = m_records.peek(index);
        if (record == nullptr || (!NumberParser::isBlank(record->text) && ahead-- == 0))
            return record;
    }
}

void PositionFile::takeHeading(const QString& text)
{
    if (std::optional<ListLayout> layout = ListLayout::ofHeading(text)) {
        m_sawColumns = layout->separator != u' ' || layout->width == 2;
        m_layout = std::move(layout);
    }
}

bool PositionFile::isHeading(const Record& record)
{
    const QString text = withoutRemark(record.text);
    if (!NumberParser::hasWords(text))
        return false;
    if (m_sawColumns) // Only a second row of the heading, such as its units.
        return !hasDigits(text) && !(m_layout && !m_layout->names.isEmpty()) &&
               !cellsOf(text).contains(QString());
    static const QRegularExpression mistyped(QStringLiteral("^\\W*\\d+\\D{1,3}\\d+\\D?$")); // 3x5
    if (!hasNumberCell(text))
        return !mistyped.match(text).hasMatch() && !isAbsentPupil(text);

    // "Class 7 2026" is a title and "Ana 3 5" a row; what follows tells which.
    const bool isRow = readRow(record).kind == Entry::Kind::Position;
    for (int ahead = 0; ahead < 4; ++ahead) {
        const Record* below = peekRow(ahead);
        if (below != nullptr && isOnlyWords(below->text) && cellsOf(below->text).size() > 1 &&
            (!isRow || ListLayout::ofHeading(below->text)))
            return true;
        if (below == nullptr || readRow(*below).kind == Entry::Kind::Position)
            break;
    }
    const Record* next = peekRow(0);
    if (next != nullptr && !readRow(*next).name.isEmpty() &&
        (isRow || cellsOf(text).size() == cellsOf(next->text).size()))
        return false;
    static const QRegularExpression phrase(QStringLiteral("^\\W*\\p{L}{2,}[^,;\\t]* [^,;\\t]"));
    return phrase.match(text).hasMatch() &&
           !(isRow && (next == nullptr || text.contains(QRegularExpression(QStringLiteral("[,;\\t]")))));
}

// "Ana,absent,absent" above "Bo,3,5": a heading would give the two columns two names.
bool PositionFile::isAbsentPupil(const QString& text)
{
    const QStringList cells = cellsOf(text);
    if (cells.size() != 3 || cells[1].isEmpty() || (cells[2] != cells[1] && !cells[2].isEmpty()))
        return false;
    const Record* next = peekRow(0);
    if (next == nullptr || cellsOf(next->text).size() != 3)
        return false;
    const Entry below = readRow(*next);
    return below.kind == Entry::Kind::Position && !below.name.isEmpty();
}

bool PositionFile::isCountLine(const Record& record)
{
    static const QRegularExpression emptyCells(QStringLiteral("[,;\\s\"]+$|^\""));
    const std::optional<BigInt> count = numberIn(withoutRemark(record.text).remove(emptyCells));
    if (!count)
        return false;
    BigInt rows = 0;
    for (std::size_t index = 0; rows <= *count && m_records.peek(index) != nullptr; ++index)
        rows += NumberParser::isBlank(m_records.peek(index)->text) ? 0 : 1;
    return rows == *count;
}

// Three numbers could be a mistake, so two rows must agree that the first counts up.
bool PositionFile::isFirstOfNumberedRows(const Record& record)
{
    const auto rowNumber = [](const QString& text) {
        const QStringList cells = cellsOf(withoutRemark(text));
        return std::count_if(cells.begin(), cells.end(), isNumberCell) == 3 ? numberIn(cells.first())
                                                                            : std::nullopt;
    };
    const std::optional<BigInt> first =
        readRow(record).kind == Entry::Kind::Refused ? rowNumber(record.text) : std::nullopt;
    const Record* next = first && *first <= 1 ? peekRow(0) : nullptr;
    return next != nullptr && rowNumber(next->text) == BigInt(*first + 1);
}

std::optional<BigInt> PositionFile::numberIn(const QString& text)
{
    static const QRegularExpression digits(QStringLiteral("^\\s*\\d{1,9}\\s*$"));
    const QString plain = plainCharacters(text);
    return digits.match(plain).hasMatch() ? std::optional(BigInt(plain.toInt())) : std::nullopt;
}

PositionFile::Entry PositionFile::readRow(const Record& record) const
{
    // The heading decides where it can. Otherwise the row is a position as it stands, or has words beside
    // one.
    std::optional<ListLayout::Row> picked =
        m_layout && m_layout->width > 2 ? m_layout->pick(record.text) : std::nullopt;
    Entry entry{Entry::Kind::Refused, record.line};
    for (int attempt = picked || (m_hasLabels && hasLabel(record.text)) ? 1 : 0; attempt < 2; ++attempt) {
        const ListLayout::Row row = picked         ? *picked
                                    : attempt == 0 ? ListLayout::Row{record.text}
                                                   : splitRow(record.text);
        entry.name = row.name;
        try {
            return {Entry::Kind::Position, record.line, m_parser.position(row.piles), {}, row.name};
        } catch (const InputError& error) {
            entry.message = row.piles.contains(QChar::ReplacementCharacter)
                                ? tr("%1 has a character in an older encoding, such as Windows-1252: save "
                                     "the file as UTF-8.")
                                      .arg(quoted(row.piles))
                                : error.message();
        }
    }
    return entry;
}

std::filebuf PositionFile::open(const QString& path)
{
    return openToRead(path);
}

} // namespace wythoff
