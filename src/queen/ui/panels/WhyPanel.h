#pragma once

#include "common/jobs/Job.h"
#include "common/widgets/LazyPanel.h"
#include "common/widgets/Preferences.h"
#include "queen/model/SnapshotModel.h"

#include <memory>

namespace Ui {
class WhyPanel;
}

namespace wythoff {

/// Why the selected square, or else the queen's, is cold or hot; and the check of the four descriptions.
class WhyPanel : public LazyPanel {
    Q_OBJECT

public:
    WhyPanel(const GameModel& game, const DisplayModel& display, const SnapshotModel& snapshots,
             const Preferences& preferences);
    ~WhyPanel() override;

protected:
    void refresh() override;
    void clear() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void check(int side);
    void stopChecking();
    int columnCount() const;
    QWidget* makeChooser(const Explanations& explanations);

    const SnapshotModel& m_snapshots;
    const Preferences& m_preferences;
    std::unique_ptr<Ui::WhyPanel> m_form;
    /// The texts on show, so that an unchanged panel keeps its scroll position.
    QStringList m_shownTexts;
    /// Of several descriptions, the one on show.
    int m_chosen = 1;
    Job m_checking;
};

} // namespace wythoff
