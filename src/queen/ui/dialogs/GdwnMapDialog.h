#pragma once

#include "common/widgets/Shell.h"
#include "queen/model/SnapshotModel.h"
#include "queen/model/tables/GdwnMapModel.h"

#include <QDialog>
#include <memory>

namespace Ui {
class GdwnMapDialog;
}

namespace wythoff {

/// The map of GDWN pairs. It computes while it shows, and a click on a cell opens that game.
class GdwnMapDialog : public QDialog {
    Q_OBJECT

public:
    GdwnMapDialog(GameModel& game, const SnapshotModel& snapshots, Shell& shell, QWidget* parent);
    ~GdwnMapDialog() override;

    static constexpr int largestQ = GdwnMapModel::largestQ;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addKey();
    void fitCells();
    void exportFindings(Shell& shell);
    void refresh();

    std::unique_ptr<Ui::GdwnMapDialog> m_form;
    GdwnMapModel* m_model;
    QPersistentModelIndex m_described;
};

} // namespace wythoff
