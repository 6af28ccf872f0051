#pragma once

#include "common/jobs/Job.h"
#include "common/widgets/Shell.h"

#include <QDialog>

namespace Ui {
class PlanDialog;
}

namespace wythoff {

/// A lesson plan to read, print or save.
class PlanDialog : public QDialog {
public:
    /// Gives the HTML, off the GUI thread.
    using Writer = std::function<QString(Progress&)>;

    /// A long plan comes in parts, because laying out thousands of steps would stop the window.
    struct Plan {
        QString title;
        /// None if it is in one piece.
        QStringList parts;
        std::function<Writer(int part)> writerFor;
    };

    /// With `start`, a button opens the plan's first lesson.
    PlanDialog(Plan plan, Activity& activity, Shell& shell, QAction* start, QWidget* parent);
    ~PlanDialog() override;

private:
    void write(int part);
    void showHtml(const QString& html);

    Plan m_plan;
    std::unique_ptr<Ui::PlanDialog> m_form;
    QString m_html;
    Job m_writing;
};

} // namespace wythoff
