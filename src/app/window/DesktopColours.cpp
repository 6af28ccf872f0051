#include "app/window/DesktopColours.h"

#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace wythoff {
namespace {

const QString portal = QStringLiteral("org.freedesktop.portal.Desktop");
const QString portalPath = QStringLiteral("/org/freedesktop/portal/desktop");
const QString portalSettings = QStringLiteral("org.freedesktop.portal.Settings");
const QString appearance = QStringLiteral("org.freedesktop.appearance");
const QString colourScheme = QStringLiteral("color-scheme");

} // namespace

DesktopColours::DesktopColours(const QDBusConnection& bus, Preferences& preferences)
    : QObject(&preferences), m_preferences(preferences)
{
    QDBusConnection(bus).connect(portal, portalPath, portalSettings, "SettingChanged", this,
                                 SLOT(takeChange(QDBusMessage)));
    QDBusMessage question = QDBusMessage::createMethodCall(portal, portalPath, portalSettings, "Read");
    question << appearance << colourScheme;
    connect(new QDBusPendingCallWatcher(bus.asyncCall(question), this), &QDBusPendingCallWatcher::finished,
            this, [this](const QDBusPendingCallWatcher* call) {
                // Read wraps its answer twice.
                if (const QDBusPendingReply<QDBusVariant> reply(*call); reply.isValid())
                    takeScheme(reply.value().variant());
            });
}

void DesktopColours::takeChange(const QDBusMessage& change)
{
    if (change.arguments().mid(0, 2) == QVariantList{appearance, colourScheme})
        takeScheme(change.arguments().value(2));
}

void DesktopColours::takeScheme(const QVariant& wrapped)
{
    constexpr unsigned prefersDark = 1;
    m_preferences.setDesktopAsksForDark(wrapped.value<QDBusVariant>().variant().toUInt() == prefersDark);
}

} // namespace wythoff
