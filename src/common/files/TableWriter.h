#pragma once

#include "common/math/Progress.h"
#include "queen/solver/Solution.h"

#include <functional>
#include <string>
#include <string_view>

namespace wythoff {

enum class TableFormat { Text, Csv, Json, Spreadsheet, BFileX, BFileY };

/// Streams a table to a sink in large blocks. The output never depends on the locale.
/// JSON is an array with an object per row, whose values are all strings.
class TableWriter {
public:
    using Sink = std::function<void(std::string_view)>;

    TableWriter(TableFormat format, std::vector<std::string> columns, Sink sink);

    void row(const std::vector<std::string>& cells);
    void numbers(std::span<const std::int64_t> cells);
    /// Rows n x y for the pairs from number `first` on. A b-file keeps n and one of the others.
    void pairs(const Solution& solution, BigInt first, BigInt count, Progress& progress);
    /// Hands the sink what has been written so far.
    void flush();
    void finish();

private:
    void beginRow();
    void appendCell(std::size_t column, std::string_view text);
    void endRow();
    void plainPairs(std::int64_t first, std::span<const Cell> cells);

    TableFormat m_format;
    char m_separator;
    std::vector<std::string> m_columns;
    Sink m_sink;
    std::string m_buffer;
    bool m_hasRows = false;
};

} // namespace wythoff
