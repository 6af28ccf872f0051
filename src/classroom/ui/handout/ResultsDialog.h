#pragma once

#include "classroom/ui/handout/ResultsModel.h"
#include "common/jobs/Job.h"

#include <QDialog>

class QPushButton;

namespace Ui {
class ResultsDialog;
}

namespace wythoff {

/// Turns pasted names and codes into a table. It is hidden, not destroyed, so that it keeps them while a step
/// is on the board.
class ResultsDialog : public QDialog {
    Q_OBJECT

public:
    ResultsDialog(HandoutWings wings, QWidget* parent);
    ~ResultsDialog() override;

    /// Those that the codes may be of. The codes choose among them, until the user does.
    void setLessons(QList<Lesson> lessons);

signals:
    /// Both are indices.
    void stepWanted(int lesson, int step);

private:
    struct Marked {
        int lesson = 0;
        ClassResults results = {};
    };

    static Marked mark(const QByteArray& list, const QList<Lesson>& lessons, const HandoutWings& wings,
                       int chosen, bool mayChoose, Progress& progress);
    void markList(bool mayChoose);
    void showResults(const Marked& marked);
    void showStepOf(int column);
    void openFile();
    void save();

    HandoutWings m_wings;
    QList<Lesson> m_lessons;
    std::unique_ptr<Ui::ResultsDialog> m_form;
    ResultsModel* m_model;
    QList<QPushButton*> m_hardest;
    Activity m_activity;
    Job m_marking{m_activity};
};

} // namespace wythoff
