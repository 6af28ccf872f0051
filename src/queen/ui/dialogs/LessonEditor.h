#pragma once

#include "common/widgets/Widgets.h"
#include "queen/model/Workspace.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace wythoff {

/// Stays open beside the window while a teacher sets up one view after another.
class LessonEditor : public QDialog {
    Q_OBJECT

public:
    LessonEditor(Workspace& workspace, QAction* saveAction, QWidget* parent);

    void addCurrentView();

private:
    QLayout* makeStepButtons();
    /// Shows why, if the changed step is refused.
    void changeStep(const std::function<void(LessonStep&)>& change);
    void refresh();

    Workspace& m_workspace;
    LessonModel& m_lesson;
    QLineEdit* m_title;
    QListWidget* m_steps;
    QPlainTextEdit* m_caption;
    QComboBox* m_task;
    QLabel* m_error;
    QList<QWidget*> m_needStep;
    bool m_refreshing = false;
};

} // namespace wythoff
