#include "common/files/Recovery.h"

#include "common/files/AtomicFile.h"
#include "common/text/InputError.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

namespace wythoff {

Recovery::Recovery(QString path) : m_path(std::move(path))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(400);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::saveInBackground);
    // A read-only home must not stop a lesson.
    connect(&m_writing, &Job::failed, this,
            [](const QString& cause) { qWarning("%s", qUtf8Printable(cause)); });
}

QString Recovery::restore()
{
    if (!QFileInfo::exists(m_path))
        return {};
    try {
        load(m_path);
        return {};
    } catch (const InputError& error) {
        const QString aside =
            m_path + u'.' + QDateTime::currentDateTime().toString(QStringLiteral("yyyyMMdd-hhmmss"));
        QFile::rename(m_path, aside);
        return error.message() + u' ' + tr("It is kept as %1.").arg(QDir::toNativeSeparators(aside));
    }
}

void Recovery::saveSoon()
{
    if (!m_delay.isActive())
        m_delay.start();
}

void Recovery::saveInBackground()
{
    if (m_writing.isRunning()) {
        m_delay.start(); // Two writers could finish in the wrong order.
        return;
    }
    m_writing.start(
        {},
        [path = m_path, contents = capture()](Progress&) {
            QDir().mkpath(QFileInfo(path).path());
            writeAtomically(path, contents());
            return true;
        },
        [](bool) {});
}

void Recovery::saveNow()
{
    m_writing.wait();
    saveInBackground();
    m_writing.wait();
    m_delay.stop();
}

} // namespace wythoff
