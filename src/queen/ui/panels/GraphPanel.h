#pragma once

#include "common/widgets/Widgets.h"
#include "queen/ui/panels/GraphView.h"

class QComboBox;
class QTreeView;

namespace wythoff {

/// The move graph from the queen's square: as a tree, and as a picture.
class GraphPanel : public LazyPanel {
    Q_OBJECT

public:
    GraphPanel(Workspace& workspace, const Preferences& preferences);

    const GraphView& view() const { return *m_view; }

protected:
    void refresh() override;
    void clear() override;

private:
    void fetchWhatShows();
    void showSelection();

    Workspace& m_workspace;
    const Preferences& m_preferences;
    MoveGraphModel& m_model;
    QTreeView* m_tree;
    GraphView* m_view;
    QLabel* m_summary;
    QComboBox* m_style;
};

} // namespace wythoff
