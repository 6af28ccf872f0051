#pragma once

#include "queen/ui/actions/ClassActions.h"
#include "queen/ui/actions/GameActions.h"
#include "queen/ui/actions/ViewActions.h"

#include <QToolButton>

namespace wythoff {

/// The one row of tools. Where it is short of room, buttons give up their words, the commonest first.
class Toolbar : public QWidget {
    Q_OBJECT

public:
    Toolbar(GameModel& model, const GameActions& game, const ViewActions& view,
            const ClassActions& classroom);

    QSize minimumSizeHint() const override { return {400, sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;

private:
    QWidget* makeRulePicker(GameModel& game, QAction* showRule);
    void fit();

    QList<QToolButton*> m_shrinkable;
    QSize m_fittedTo;
};

} // namespace wythoff
