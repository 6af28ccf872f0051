#pragma once

#include "classroom/print/Sheet.h"
#include "common/jobs/Job.h"
#include "common/widgets/Shell.h"

#include <QDialog>

namespace Ui {
class WorksheetDialog;
}

namespace wythoff {

class FigurePreview;

/// Stays open, so that versions and keys can be printed one after another.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    struct Source {
        QString title;
        /// Runs off the GUI thread.
        std::function<Figure(const WorksheetOptions&, Progress&)> make;
        /// Three, and perhaps a fourth for one page of any size. None for a lesson's sheet.
        QStringList levels = {};
        /// Of a long lesson. The options have the chosen one as their version.
        QStringList parts = {};
    };

    WorksheetDialog(Source source, Activity& activity, Shell& shell, QWidget* parent);
    ~WorksheetDialog() override;

private:
    WorksheetOptions options() const;
    QString fileName() const;
    void refresh();

    Source m_source;
    std::unique_ptr<Ui::WorksheetDialog> m_form;
    FigurePreview* m_preview;
    Job m_making;
};

} // namespace wythoff
