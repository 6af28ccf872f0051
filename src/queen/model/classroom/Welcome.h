#pragma once

#include "queen/model/DisplayModel.h"
#include "queen/model/GameModel.h"

namespace wythoff {

/// Whether a newcomer's card stands in place of the verdict. It goes as soon as the user does something else.
class Welcome : public QObject {
    Q_OBJECT

public:
    Welcome(const GameModel& game, DisplayModel& display);

    bool isShown() const { return m_shown; }
    /// Takes the winning moves off the board too.
    void show();
    /// As if it had never been shown.
    void skip();

    // Two of its doors.
    void play();
    void explore();

signals:
    void changed();

private:
    void setShown(bool shown);

    DisplayModel& m_display;
    bool m_shown = false;
};

} // namespace wythoff
