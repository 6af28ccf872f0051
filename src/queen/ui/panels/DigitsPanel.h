#pragma once

#include "common/widgets/LazyPanel.h"
#include "common/widgets/Preferences.h"
#include "queen/model/SnapshotModel.h"

namespace wythoff {

/// The two numbers of the selected square in Fibonacci digits, without the rule that they follow.
class DigitsPanel : public LazyPanel {
    Q_OBJECT

public:
    DigitsPanel(const DisplayModel& display, const SnapshotModel& snapshots, const Preferences& preferences);

protected:
    void refresh() override;

private:
    const SnapshotModel& m_snapshots;
    const Preferences& m_preferences;
    QWidget* m_card = nullptr;
};

} // namespace wythoff
