#include "app/window/DesktopColours.h"
#include "support/Suite.h"

#include <QDBusMessage>
#include <QDBusVariant>
#include <QDBusVirtualObject>
#include <QProcess>
#include <QTemporaryDir>

using namespace wythoff;

class DesktopColoursTest : public QObject {
    Q_OBJECT

    /// A portal that asks for dark colours.
    class Portal : public QDBusVirtualObject {
        QString introspect(const QString& /*path*/) const override { return {}; }
        bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override
        {
            const QDBusVariant dark(QVariant::fromValue(QDBusVariant(1U)));
            return message.member() == "Read" &&
                   message.arguments() == QVariantList{"org.freedesktop.appearance", "color-scheme"} &&
                   bus.send(message.createReply(QVariant::fromValue(dark)));
        }
    };

private slots:
    void theThemeFollowsThePortal()
    {
        const QTemporaryDir folder;
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--print-address", "--address=unix:dir=" + folder.path()});
        QVERIFY(daemon.waitForReadyRead());
        const QString address = daemon.readLine().trimmed();
        const QScopeGuard stop([&daemon] {
            QDBusConnection::disconnectFromBus("desktop");
            QDBusConnection::disconnectFromBus("program");
            daemon.terminate();
            daemon.waitForFinished();
        });
        Portal portal;
        QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(desktop.registerService("org.freedesktop.portal.Desktop") &&
                desktop.registerVirtualObject("/org/freedesktop/portal/desktop", &portal));

        Preferences preferences(folder.filePath("settings.ini"));
        const auto isDark = [&] { return preferences.look().theme.window.lightness() < 128; };
        QVERIFY(!isDark());
        const DesktopColours colours(QDBusConnection::connectToBus(address, "program"), preferences);
        QTRY_VERIFY(isDark());
        QVERIFY(desktop.send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                        "org.freedesktop.portal.Settings", "SettingChanged")
                             << "org.freedesktop.appearance"
                             << "color-scheme" << QVariant::fromValue(QDBusVariant(0U))));
        QTRY_VERIFY(!isDark());
    }
};

WYTHOFF_TEST(DesktopColoursTest)
#include "DesktopColoursTest.moc"
