#include "common/files/Recovery.h"

#include "common/files/AtomicFile.h"
#include "common/text/InputError.h"
#include "common/text/NumberText.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

namespace wythoff {

namespace {

constexpr int saveDelay = 400;
constexpr int retryDelay = 3000;

} // namespace

Recovery::Recovery(QString path) : m_path(std::move(path))
{
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::saveInBackground);
    connect(&m_writing, &Job::failed, this, [this](const QString& cause) {
        setProblem(tr("Unsaved work would be lost in a crash, so save it yourself. %1").arg(cause) + u' ' +
                   leftToRight(u'(' + QDir::toNativeSeparators(QFileInfo(m_path).path()) + u')'));
        m_delay.start(retryDelay);
    });
}

QString Recovery::restore()
{
    const bool wasFatal = QFile::remove(markerPath());
    if (!QFileInfo::exists(m_path))
        return {};
    QString cause = tr("Last time the program stopped while it was opening this.");
    try {
        if (!wasFatal) {
            // Where no marker can be written, the state is still worth trying.
            static_cast<void>(QFile(markerPath()).open(QIODevice::WriteOnly));
            load(m_path);
            return {};
        }
    } catch (const std::exception&) {
        cause = currentErrorText();
    }
    QString aside = m_path + u'.' + QDateTime::currentDateTime().toString(QStringLiteral("yyyyMMdd-hhmmss"));
    while (QFileInfo::exists(aside))
        aside += u'+';
    QFile::rename(m_path, aside);
    markSurvived();
    try {
        if (wasFatal) {
            salvage(aside);
            return cause + u' ' + tr("Your work is under Game › Earlier games.");
        }
    } catch (const std::exception&) {
        cause = currentErrorText();
    }
    return cause + u' ' + tr("It is kept as %1.").arg(QDir::toNativeSeparators(aside));
}

void Recovery::markSurvived()
{
    QFile::remove(markerPath());
}

void Recovery::saveSoon()
{
    if (!m_delay.isActive())
        m_delay.start(saveDelay);
}

void Recovery::saveInBackground()
{
    if (m_writing.isRunning()) {
        m_delay.start(saveDelay); // Two writers could finish in the wrong order.
        return;
    }
    m_writing.start(
        {},
        [path = m_path, contents = capture()](Progress&) {
            QDir().mkpath(QFileInfo(path).path());
            const Copy copy = contents();
            writeAtomically(path, copy.bytes);
            return copy.omission;
        },
        [this](const QString& omission) { setProblem(omission); });
}

void Recovery::setProblem(const QString& problem)
{
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged(problem);
}

void Recovery::saveNow()
{
    m_writing.wait();
    saveInBackground();
    m_writing.wait();
    m_delay.stop();
}

} // namespace wythoff
