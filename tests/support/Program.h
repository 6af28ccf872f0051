#pragma once

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

inline QString contents(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
}

/// Runs the real program in a folder of its own.
class Program {
public:
    struct Result {
        int status;
        QString out;
        QString error;
    };

    /// A line of the shell, with no display and with the program on the path.
    Result shell(const QString& command, const QByteArray& input = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("PATH",
                           QFileInfo(PROGRAM).path() + QDir::listSeparator() + environment.value("PATH"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        // By its full path, or Windows would start the bash of its Linux subsystem.
        process.start(QStandardPaths::findExecutable("bash"), {"-o", "pipefail", "-c", command});
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(300'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    /// What begins a line that runs the program in that much memory. A sanitized one cannot start in it.
    static QString capped(int kilobytes)
    {
        if (QSysInfo::kernelType() == "winnt") // It has no such cap.
            return "false ";
        return QString(R"(ulimit -v %1 && "${WYTHOFF_PLAIN_PROGRAM:-wythoff}" )").arg(kilobytes);
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};
