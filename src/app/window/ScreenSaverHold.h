#pragma once

#include <QObject>

namespace wythoff {

/// While it exists, the system is asked not to start its screen saver. A system that refuses is left alone.
class ScreenSaverHold : public QObject {
    Q_OBJECT

public:
    ScreenSaverHold();
    ~ScreenSaverHold() override;
};

} // namespace wythoff
