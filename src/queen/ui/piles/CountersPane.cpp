#include "queen/ui/piles/CountersPane.h"

#include "common/widgets/Labels.h"
#include "ui_CountersPane.h"

namespace wythoff {

CountersPane::CountersPane(const GameModel& game, const DisplayModel& display, BoardController& controller,
                           const Preferences& preferences)
{
    Ui::CountersPane form{};
    form.setupUi(this);
    setRole(this, "card");
    setRole(form.segments, "inset");
    auto* counters = new CountersView(game, display, controller, preferences);
    form.pilesSlot->addWidget(counters);
    setFocusProxy(counters);
    connect(form.bothPiles, &QToolButton::toggled, counters, &CountersView::setTakesFromBoth);
    const auto follow = [form, &game, &display] {
        form.onePile->setChecked(true);
        form.segments->setEnabled(display.mode() == Mode::Play);
        form.bothPiles->setEnabled(game.rules().movement != Movement::rook());
    };
    game.onChange(GameModel::PositionChanged, this, follow);
    display.onChange(DisplayModel::ModeChanged, this, follow);
    follow();
}

} // namespace wythoff
