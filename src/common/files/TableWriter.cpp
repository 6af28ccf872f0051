#include "common/files/TableWriter.h"

#include "common/text/PlainText.h"

#include <QIODevice>
#include <charconv>
#include <cstring>

namespace wythoff {
namespace {

constexpr std::size_t blockSize = 1 << 16;
constexpr int rowsPerTabular = 40;
constexpr std::string_view tabularEnd = "\\hline\n\\end{tabular}\n";

/// Writes numbers that mostly differ from the one before only in their last four digits, as a column of
/// cold pairs does. Several times as fast as std::to_chars.
class ColumnFormatter {
public:
    /// May write up to 24 bytes.
    char* write(char* out, std::int64_t value)
    {
        if (value < 10'000)
            return std::to_chars(out, out + 4, value).ptr;
        if (value < m_base || value >= m_base + 10'000) {
            m_base = value - value % 10'000;
            m_leadSize = std::to_chars(m_lead.data(), m_lead.data() + m_lead.size(), value / 10'000).ptr -
                         m_lead.data();
        }
        std::memcpy(out, m_lead.data(), m_lead.size());
        std::memcpy(out + m_leadSize, m_tails[value - m_base].data(), 4);
        return out + m_leadSize + 4;
    }

private:
    using Tails = std::array<std::array<char, 4>, 10'000>;

    static const Tails& tails()
    {
        static const Tails table = [] {
            Tails digits{};
            for (int value = 0; value < 10'000; ++value) {
                for (int place = 3, rest = value; place >= 0; --place, rest /= 10)
                    digits[value][place] = static_cast<char>('0' + rest % 10);
            }
            return digits;
        }();
        return table;
    }

    const Tails& m_tails = tails();
    std::int64_t m_base = 0;
    std::array<char, 16> m_lead{};
    std::ptrdiff_t m_leadSize = 0;
};

void appendQuoted(std::string& out, std::string_view text, char escape)
{
    out += '"';
    for (const char character : text) {
        if (character == '"' || character == escape)
            out += escape;
        out += character;
    }
    out += '"';
}

} // namespace

std::string latexText(std::string_view text)
{
    std::string out;
    char before = ' ';
    for (const char character : text) {
        const bool isHyphen = character == '-' && before >= 'a' && before <= 'z';
        before = character;
        if (std::string_view("#$%&_{}").find(character) != std::string_view::npos)
            out += {'\\', character};
        else if (std::string_view("<>|*-").find(character) != std::string_view::npos && !isHyphen)
            out += {'$', character, '$'};
        else if (character == '^' || character == '~' || character == '\\')
            out += "\\symbol{" + std::to_string(character) + '}';
        else
            out += character;
    }
    return out;
}

TableWriter::TableWriter(TableFormat format, std::vector<std::string> columns, Sink sink)
    : m_format(format), m_separator(format == TableFormat::Csv           ? ','
                                    : format == TableFormat::Spreadsheet ? '\t'
                                                                         : ' '),
      m_columns(std::move(columns)), m_sink(std::move(sink))
{
    if (format == TableFormat::Latex)
        beginTabular();
    if (format == TableFormat::Csv || format == TableFormat::Spreadsheet)
        row(m_columns);
}

void TableWriter::beginTabular()
{
    m_buffer += "\\begin{tabular}{" + std::string(m_columns.size(), 'r') + "}\n\\hline\n";
    for (std::size_t column = 0; column < m_columns.size(); ++column)
        appendCell(column, m_columns[column]);
    m_buffer += " \\\\\n\\hline\n";
}

void TableWriter::beginRow()
{
    // TeX breaks no page inside a tabular, and would lose what overflows.
    if (m_format == TableFormat::Latex && m_rows > 0 && m_rows % rowsPerTabular == 0) {
        m_buffer += std::string(tabularEnd) + '\n';
        beginTabular();
    }
    if (m_format == TableFormat::Json)
        m_buffer += m_rows > 0 ? ",\n{" : "[\n{";
    ++m_rows;
}

void TableWriter::appendCell(std::size_t column, std::string_view text)
{
    if (m_format == TableFormat::Json) {
        m_buffer += column == 0 ? "\"" : ", \"";
        m_buffer += m_columns[column];
        m_buffer += "\": ";
        appendQuoted(m_buffer, text, '\\');
        return;
    }
    if (m_format == TableFormat::Latex) {
        // The braces keep a first cell such as [1] from being read as an argument of the line break.
        m_buffer += column > 0 ? " & " : text.starts_with('[') ? "{}" : "";
        m_buffer += latexText(text);
        return;
    }
    if (column == (m_format == TableFormat::BFileX ? 2 : m_format == TableFormat::BFileY ? 1 : SIZE_MAX))
        return;
    if (column > 0)
        m_buffer += m_separator;
    std::string inert;
    if ((m_format == TableFormat::Csv || m_format == TableFormat::Spreadsheet) &&
        text.find_first_of("=+@\"-\t\n") != std::string_view::npos)
        text = inert = inertCell(QString::fromUtf8(text.data(), std::ssize(text))).toStdString();
    if (m_format == TableFormat::Csv && text.find_first_of(",\"\n") != std::string_view::npos)
        appendQuoted(m_buffer, text, '"');
    else
        m_buffer += text;
}

void TableWriter::endRow()
{
    m_buffer += m_format == TableFormat::Json ? "}" : m_format == TableFormat::Latex ? " \\\\\n" : "\n";
    if (m_buffer.size() >= blockSize)
        flush();
}

void TableWriter::row(const std::vector<std::string>& cells)
{
    beginRow();
    for (std::size_t column = 0; column < cells.size(); ++column)
        appendCell(column, cells[column]);
    endRow();
}

void TableWriter::rowWithMaths(const std::string& key, const std::string& value, const std::string& maths)
{
    beginRow();
    appendCell(0, key);
    if (m_format == TableFormat::Latex)
        m_buffer += " & $" + maths + '$';
    else
        appendCell(1, value);
    endRow();
}

void TableWriter::numbers(std::span<const std::int64_t> cells)
{
    beginRow();
    std::array<char, 24> digits{};
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), cells[column]).ptr;
        appendCell(column, {digits.data(), static_cast<std::size_t>(end - digits.data())});
    }
    endRow();
}

void TableWriter::numberedPairs(std::int64_t first, std::span<const MachinePair> pairs)
{
    if (m_format == TableFormat::Json || m_format == TableFormat::Latex) {
        for (const MachinePair& pair : pairs)
            numbers(std::array{first++, pair[0], pair[1]});
        return;
    }
    flush();
    m_buffer.resize(pairs.size() * 64 + 24);
    std::array<ColumnFormatter, 3> columns;
    char* out = m_buffer.data();
    for (const MachinePair& pair : pairs) {
        out = columns[0].write(out, first++);
        if (m_format != TableFormat::BFileY) {
            *out++ = m_separator;
            out = columns[1].write(out, pair[0]);
        }
        if (m_format != TableFormat::BFileX) {
            *out++ = m_separator;
            out = columns[2].write(out, pair[1]);
        }
        *out++ = '\n';
    }
    m_buffer.resize(out - m_buffer.data());
}

void TableWriter::flush()
{
    if (!m_buffer.empty())
        m_sink(m_buffer);
    m_buffer.clear();
}

void TableWriter::finish()
{
    if (m_format == TableFormat::Json)
        m_buffer += m_rows > 0 ? "\n]\n" : "[]\n";
    if (m_format == TableFormat::Latex)
        m_buffer += tabularEnd;
    flush();
}

TableWriter::Sink TableWriter::into(QIODevice& file, TableFormat format)
{
    if (format == TableFormat::Csv)
        file.write("\xef\xbb\xbf");
    return [&file](std::string_view block) { file.write(block.data(), std::ssize(block)); };
}

} // namespace wythoff
