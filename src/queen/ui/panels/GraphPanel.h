#pragma once

#include "common/widgets/LazyPanel.h"
#include "queen/model/SnapshotModel.h"
#include "queen/ui/panels/GraphView.h"

#include <memory>

namespace Ui {
class GraphPanel;
}

namespace wythoff {

/// The move graph from the queen's square: as a tree, and as a picture.
class GraphPanel : public LazyPanel {
    Q_OBJECT

public:
    GraphPanel(MoveGraphModel& model, DisplayModel& display, const SnapshotModel& snapshots,
               const Preferences& preferences);
    ~GraphPanel() override;

    const GraphView& view() const { return *m_view; }

protected:
    void refresh() override;
    void clear() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void fetchWhatShows();
    void showSelection();

    MoveGraphModel& m_model;
    DisplayModel& m_display;
    const SnapshotModel& m_snapshots;
    const Preferences& m_preferences;
    std::unique_ptr<Ui::GraphPanel> m_form;
    GraphView* m_view;
};

} // namespace wythoff
