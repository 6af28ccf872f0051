#pragma once

#include "queen/families/GdwnSurvey.h"
#include "queen/model/Workspace.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTableWidget;

namespace wythoff {

/// A cell for each GDWN pair (p, q): what is computed, above what the conjecture predicts.
class GdwnMapDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr int largestQ = 20;

    GdwnMapDialog(Workspace& workspace, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void computeNext();
    void showCell(Step pair, std::optional<GdwnOutcome> observed);
    void showStatus();

    Workspace& m_workspace;
    QTableWidget* m_table;
    QLabel* m_detail;
    QLabel* m_status;
    QPushButton* m_pause;
    /// The first pair that is not yet computed.
    Step m_next{1, 2};
    int m_computed = 0;
    int m_disagreements = 0;
    Job m_job;
};

} // namespace wythoff
