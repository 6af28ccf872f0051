#pragma once

#include "queen/model/Workspace.h"

#include <QDialog>

namespace Ui {
class NewGameDialog;
}

namespace wythoff {

/// Starts a game under the current rule. It stays open, with the cause, if the square is refused.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(Workspace& workspace, QWidget* parent);
    ~NewGameDialog() override;

    void accept() override;

private:
    enum Start { Random, Typed, Clicked, PlacedBySecond };

    Players players() const;
    std::vector<Square> typedQueens() const;
    void refresh();

    Workspace& m_workspace;
    std::unique_ptr<Ui::NewGameDialog> m_form;
};

} // namespace wythoff
