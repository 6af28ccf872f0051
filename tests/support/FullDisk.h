#pragma once

#include <QDir>

#include <csignal>
#include <sys/resource.h>

/// While it lives, no file of this process grows past that many bytes: the write stops short, as on a full
/// disk.
class FullDisk {
public:
    explicit FullDisk(qint64 bytes) : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{static_cast<rlim_t>(bytes), m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

    /// Both ends of a file of that size, places between, and the edges of the usual buffers.
    static QList<qint64> offsetsIn(qint64 size)
    {
        QList<qint64> offsets{0, 1, 4095, 4096, 4097, 16'383, 16'384, 16'385, 65'536, size - 1};
        for (int part = 1; part < 8; ++part)
            offsets << size * part / 8;
        offsets.removeIf([size](qint64 offset) { return offset >= size; });
        return offsets;
    }

private:
    void (*m_handler)(int);
    rlimit m_before{};
};
