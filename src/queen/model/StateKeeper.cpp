#include "queen/model/StateKeeper.h"

#include "common/text/InputError.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

namespace wythoff {

StateKeeper::StateKeeper(Workspace& workspace, QString path) : m_workspace(workspace), m_path(std::move(path))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(400);
    connect(&m_delay, &QTimer::timeout, this, &StateKeeper::saveInBackground);
    connect(&workspace, &Workspace::changed, this, &StateKeeper::saveSoon);
    connect(&workspace.stage(), &Stage::viewChanged, this, &StateKeeper::saveSoon);
}

QString StateKeeper::restore()
{
    if (!QFileInfo::exists(m_path))
        return {};
    try {
        Progress progress;
        const Document document = loadDocument(m_path, progress);
        if (!std::holds_alternative<LastState>(document))
            throw InputError(tr("The file holds something else."));
        m_workspace.restore(std::get<LastState>(document));
        return {};
    } catch (const InputError& error) {
        const QString aside =
            m_path + u'.' + QDateTime::currentDateTime().toString(QStringLiteral("yyyyMMdd-hhmmss"));
        QFile::rename(m_path, aside);
        return error.message() + u' ' + tr("It is kept as %1.").arg(QDir::toNativeSeparators(aside));
    }
}

void StateKeeper::saveSoon()
{
    if (!m_delay.isActive())
        m_delay.start();
}

void StateKeeper::saveInBackground()
{
    if (m_writing.valid() && m_writing.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        m_delay.start(); // Two writers could finish in the wrong order.
        return;
    }
    m_writing = std::async(std::launch::async, [path = m_path, state = Document(m_workspace.lastState())] {
        try {
            QDir().mkpath(QFileInfo(path).path());
            saveDocument(path, state);
        } catch (const InputError& error) { // A read-only home must not stop a lesson.
            qWarning("%s", error.what());
        }
    });
}

void StateKeeper::saveNow()
{
    m_writing = {};
    saveInBackground();
    m_writing.wait();
    m_delay.stop();
}

} // namespace wythoff
