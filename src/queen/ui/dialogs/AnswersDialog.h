#pragma once

#include "queen/model/SnapshotModel.h"
#include "queen/model/tables/AnswersModel.h"

#include <QDialog>
#include <memory>

namespace Ui {
class AnswersDialog;
}

namespace wythoff {

/// A list of positions as a table of answers. Activating a row shows its square on the board.
class AnswersDialog : public QDialog {
    Q_OBJECT

public:
    AnswersDialog(DisplayModel& display, const SnapshotModel& snapshots, const QString& fileName,
                  const Variant& variant, AnswersModel::Answers answers, QWidget* parent);
    ~AnswersDialog() override;

private:
    void copy() const;
    void save();
    void showVerdicts(bool shown);

    std::unique_ptr<Ui::AnswersDialog> m_form;
    AnswersModel* m_model;
};

} // namespace wythoff
