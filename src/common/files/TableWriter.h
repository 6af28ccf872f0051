#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

class QIODevice;

namespace wythoff {

enum class TableFormat { Text, Csv, Json, Spreadsheet, BFileX, BFileY, Latex };

/// So that LaTeX prints it as it is.
std::string latexText(std::string_view text);

/// Streams a table to a sink in large blocks. The output never depends on the locale.
/// No cell of CSV or for a spreadsheet can be taken for a formula.
/// JSON is an array with an object per row, whose values are all strings. LaTeX is a tabular, to be \input.
class TableWriter {
public:
    using MachinePair = std::array<std::int64_t, 2>;
    using Sink = std::function<void(std::string_view)>;

    /// A CSV file begins with a byte-order mark, without which Excel garbles names.
    static Sink into(QIODevice& file, TableFormat format);

    TableWriter(TableFormat format, std::vector<std::string> columns, Sink sink);

    void row(const std::vector<std::string>& cells);
    /// A key and a value, which in LaTeX is that mathematics.
    void rowWithMaths(const std::string& key, const std::string& value, const std::string& maths);
    void numbers(std::span<const std::int64_t> cells);
    /// Rows n x y, with n counting up from `first`. A b-file keeps n and one of the others.
    void numberedPairs(std::int64_t first, std::span<const MachinePair> pairs);
    /// Hands the sink what has been written so far.
    void flush();
    void finish();

private:
    void beginTabular();
    void beginRow();
    void appendCell(std::size_t column, std::string_view text);
    void endRow();

    TableFormat m_format;
    char m_separator;
    std::vector<std::string> m_columns;
    Sink m_sink;
    std::string m_buffer;
    std::int64_t m_rows = 0;
};

} // namespace wythoff
