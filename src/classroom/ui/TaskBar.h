#pragma once

#include "classroom/lesson/Classroom.h"

#include <QWidget>

class QPushButton;

namespace Ui {
class TaskBar;
}

namespace wythoff {

/// Below a step's caption: the means to answer it, the verdict, and the answer once it is asked for.
class TaskBar : public QWidget {
    Q_OBJECT

public:
    explicit TaskBar(Classroom& classroom);
    ~TaskBar() override;

    /// False if the step asks for no typing.
    bool focusNumber();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showChoices();
    void arrangeChoices();
    void keepRoom();
    /// Whether a challenge was won with its answers in sight.
    bool isUncounted() const;
    void showVerdict();

    Classroom& m_classroom;
    const TaskModel& m_task;
    std::unique_ptr<Ui::TaskBar> m_form;
    QList<QPushButton*> m_choices;
    int m_columns = mostChoices;
};

} // namespace wythoff
