#pragma once

#include "common/widgets/Preferences.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace wythoff {

/// Tells the preferences whether the desktop portal asks for dark colours, now and whenever that changes.
/// Before 6.5 Qt does not ask it, and so never goes dark under GNOME.
class DesktopColours : public QObject {
    Q_OBJECT

public:
    DesktopColours(const QDBusConnection& bus, Preferences& preferences);

private slots:
    void takeChange(const QDBusMessage& change);

private:
    void takeScheme(const QVariant& wrapped);

    Preferences& m_preferences;
};

} // namespace wythoff
