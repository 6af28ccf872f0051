#pragma once

#include "common/widgets/Widgets.h"
#include "queen/model/MoveListModel.h"
#include "queen/model/Workspace.h"

namespace wythoff {

/// The list of moves. A click goes back to that moment; on a move that missed a win, to just before it.
class MovesPanel : public QWidget {
    Q_OBJECT

public:
    explicit MovesPanel(Workspace& workspace);

private:
    void goToRow(int row);
    void refresh();

    Workspace& m_workspace;
    MoveListModel* m_model;
    QTableView* m_table;
    QLabel* m_note;
};

} // namespace wythoff
