#include "app/window/ScreenSaverHold.h"

#include <QCoreApplication>
#if defined(Q_OS_WIN)
#include <qt_windows.h>
#elif defined(Q_OS_MACOS)
#include <QProcess>
#else
#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace wythoff {

#if defined(Q_OS_WIN)

ScreenSaverHold::ScreenSaverHold()
{
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED);
}

ScreenSaverHold::~ScreenSaverHold()
{
    SetThreadExecutionState(ES_CONTINUOUS);
}

#elif defined(Q_OS_MACOS)

ScreenSaverHold::ScreenSaverHold()
{
    (new QProcess(this))
        ->start("/usr/bin/caffeinate", {"-d", "-w", QString::number(QCoreApplication::applicationPid())});
}

ScreenSaverHold::~ScreenSaverHold() = default;

#else

// The request lasts as long as the connection that made it, so it gets one of its own.
ScreenSaverHold::ScreenSaverHold()
{
    const QString service = QStringLiteral("org.freedesktop.ScreenSaver");
    QDBusMessage request =
        QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, "Inhibit");
    request << QCoreApplication::applicationName() << tr("Presenting");
    QDBusConnection::connectToBus(QDBusConnection::SessionBus, staticMetaObject.className()).send(request);
}

ScreenSaverHold::~ScreenSaverHold()
{
    QDBusConnection::disconnectFromBus(staticMetaObject.className());
}

#endif

} // namespace wythoff
