#include "queen/ui/piles/CountersPane.h"

#include "common/widgets/Labels.h"
#include "ui_CountersPane.h"

namespace wythoff {

CountersPane::CountersPane(const GameModel& game, const Stage& stage, BoardController& controller,
                           const Preferences& preferences)
{
    Ui::CountersPane form{};
    form.setupUi(this);
    setRole(this, "card");
    setRole(form.segments, "inset");
    auto* counters = new CountersView(game, stage, controller, preferences);
    form.pilesSlot->addWidget(counters);
    setFocusProxy(counters);
    connect(form.bothPiles, &QToolButton::toggled, counters, &CountersView::setTakesFromBoth);
    const auto follow = [form, &game, &stage] {
        form.onePile->setChecked(true);
        form.segments->setEnabled(stage.mode() == Mode::Play);
        form.bothPiles->setEnabled(game.rules().movement != Movement::rook());
    };
    connect(&game, &GameModel::positionChanged, this, follow);
    connect(&stage, &Stage::modeChanged, this, follow);
    follow();
}

} // namespace wythoff
