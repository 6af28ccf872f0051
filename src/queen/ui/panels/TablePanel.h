#pragma once

#include "common/widgets/Preferences.h"
#include "common/widgets/Widgets.h"
#include "queen/model/Workspace.h"

class QLineEdit;

namespace wythoff {

/// The table of cold pairs, from any n on.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    TablePanel(Workspace& workspace, const Preferences& preferences);

    /// The selected rows, or all, as a spreadsheet takes them.
    void copyRows() const;

private:
    void startAtTypedNumber();
    void showSelection();
    void refresh();

    Workspace& m_workspace;
    const Preferences& m_preferences;
    ColdPositionsModel& m_model;
    QLineEdit* m_start;
    QLabel* m_note;
    QTableView* m_table;
    QWidget* m_controls;
    bool m_selecting = false;
};

} // namespace wythoff
