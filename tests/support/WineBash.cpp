#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

// Stands in for bash when the tests run under Wine. Wine can start the real one, but can neither talk to it
// nor wait for it, so all goes through files. `wythoff` there is the Windows program again.

namespace {

QByteArray unixPath(const QString& path)
{
    return path.mid(2).toUtf8(); // Drive Z: is the root.
}

void copyOut(const QString& path, int descriptor)
{
    QFile from(path);
    QFile to;
    if (from.open(QIODevice::ReadOnly) && to.open(descriptor, QIODevice::WriteOnly))
        to.write(from.readAll());
}

bool store(const QString& path, const QByteArray& contents)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size();
}

} // namespace

int main(int argc, char** argv)
{
#ifdef Q_OS_WIN
    for (const int descriptor : {0, 1, 2})
        _setmode(descriptor, _O_BINARY);
#endif
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    QFile input;
    const QByteArray script = "cd '" + unixPath(QDir::currentPath()) +
                              "'; at=${0%/*}\n"
                              "PATH=" +
                              unixPath(QCoreApplication::applicationDirPath()) +
                              "/unix:/usr/bin bash -o pipefail $at/command <$at/in >$at/out 2>$at/error\n"
                              "echo $? >$at/ending; mv $at/ending $at/status\n";
    if (!input.open(0, QIODevice::ReadOnly) || !store(folder.filePath("in"), input.readAll()) ||
        !store(folder.filePath("command"), QCoreApplication::arguments().last().toUtf8()) ||
        !store(folder.filePath("script"), script) ||
        !QProcess::startDetached("Z:/bin/bash", {unixPath(folder.filePath("script"))}))
        return 127;
    QFile status(folder.filePath("status"));
    while (!status.open(QIODevice::ReadOnly))
        QThread::msleep(5);
    copyOut(folder.filePath("out"), 1);
    copyOut(folder.filePath("error"), 2);
    return status.readAll().trimmed().toInt();
}
