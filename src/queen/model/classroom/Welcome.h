#pragma once

#include "queen/model/GameModel.h"
#include "queen/model/Stage.h"

namespace wythoff {

/// Whether a newcomer's card stands in place of the verdict. It goes as soon as the user does something else.
class Welcome : public QObject {
    Q_OBJECT

public:
    Welcome(const GameModel& game, Stage& stage);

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

    Stage& m_stage;
    bool m_shown = false;
};

} // namespace wythoff
