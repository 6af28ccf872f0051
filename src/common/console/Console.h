#pragma once

#include "common/files/TableWriter.h"
#include "common/math/Progress.h"

#include <QElapsedTimer>
#include <QString>
#include <fstream>

namespace wythoff {

/// The reader of standard output has gone.
struct ClosedPipe : std::exception {};

/// Standard input, output and error.
class Console {
public:
    Console();
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// That file, or standard input for "-". Throws InputError.
    std::streambuf& input(const QString& path);
    /// Throws ClosedPipe or OutputError.
    void write(std::string_view text);
    /// One line on standard error.
    void remark(const QString& text);
    TableWriter table(TableFormat format, std::vector<std::string> columns);
    /// Shows itself only on a terminal, and only once the work has taken a while.
    Progress& progress() { return m_progress; }

private:
    void showProgress(double fraction);
    void clearProgress();

    std::filebuf m_file;
    Progress m_progress;
    QElapsedTimer m_sinceOutput;
    bool m_onTerminal;
    bool m_progressShown = false;
};

} // namespace wythoff
