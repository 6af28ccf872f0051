#pragma once

#include "queen/model/AnswersModel.h"
#include "queen/model/Workspace.h"

#include <QDialog>

namespace wythoff {

/// A list of positions as a table of answers. Activating a row shows its square on the board.
class AnswersDialog : public QDialog {
    Q_OBJECT

public:
    AnswersDialog(Workspace& workspace, const QString& fileName, const Variant& variant,
                  AnswersModel::Answers answers, QWidget* parent);

private:
    void save();

    AnswersModel* m_model;
};

} // namespace wythoff
