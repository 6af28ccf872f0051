#include "common/console/Console.h"

#include "common/files/FileReading.h"
#include "common/text/InputError.h"

#include <QCoreApplication>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace wythoff {

Console::Console()
    : m_progress([this](double fraction) { showProgress(fraction); }), m_onTerminal(isatty(2) != 0)
{
#ifdef Q_OS_WIN
    // Text mode would add a CR to every line of a b-file, and change the bytes of UTF-16 input.
    for (FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    static const UINT usualCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(usualCodePage); }); // The terminal outlives the program.
#endif
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN); // A closed pipe then shows as an error of write().
#endif
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // So does a file that passes its size limit.
#endif
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    m_sinceOutput.start();
}

Console::~Console()
{
    clearProgress();
}

std::streambuf& Console::input(const QString& path)
{
    if (path != u"-")
        return m_file = openToRead(path);
    std::ios::sync_with_stdio(false); // Or it would be read a byte at a time.
    return *std::cin.rdbuf();
}

void Console::write(std::string_view text)
{
    clearProgress();
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size())
        return;
    if (errno == EPIPE)
        throw ClosedPipe();
#ifdef Q_OS_WIN
    if (errno == EINVAL) // Its word for a closed pipe.
        throw ClosedPipe();
#endif
    throw OutputError(QCoreApplication::translate("Error", "The output could not be written: %1")
                          .arg(QString::fromLocal8Bit(std::strerror(errno))));
}

void Console::remark(const QString& text)
{
    clearProgress();
    std::fprintf(stderr, "wythoff: %s\n", text.toUtf8().constData());
}

TableWriter Console::table(TableFormat format, std::vector<std::string> columns)
{
    return {format, std::move(columns), [this](std::string_view text) { write(text); }};
}

void Console::showProgress(double fraction)
{
    if (!m_onTerminal || !m_sinceOutput.hasExpired(300))
        return;
    std::fprintf(stderr, "\r%3.0f%%", 100 * fraction);
    m_progressShown = true;
    m_sinceOutput.restart();
}

void Console::clearProgress()
{
    if (std::exchange(m_progressShown, false))
        std::fputs("\r    \r", stderr);
}

} // namespace wythoff
