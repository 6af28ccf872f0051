#pragma once

#include "classroom/lesson/Classroom.h"
#include "common/widgets/Shell.h"

#include <QDialog>

namespace Ui {
class EarlierGamesDialog;
}

namespace wythoff {

/// Lists the earlier games with pictures, which show no answer, and brings one back.
class EarlierGamesDialog : public QDialog {
    Q_OBJECT

public:
    EarlierGamesDialog(Classroom& classroom, Shell& shell, QWidget* parent);
    ~EarlierGamesDialog() override;

private:
    void fill();
    /// One at a time, because each may have a long game to replay.
    void drawNext();
    void bringBack();

    Classroom& m_classroom;
    Shell& m_shell;
    QList<EarlierGame> m_games;
    std::unique_ptr<Ui::EarlierGamesDialog> m_form;
    int m_drawn = 0;
};

} // namespace wythoff
