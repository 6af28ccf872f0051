#pragma once

#include "common/jobs/Job.h"
#include "common/widgets/Shell.h"
#include "queen/render/worksheet/Worksheet.h"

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
    WorksheetDialog(Variant variant, Activity& activity, Shell& shell, QWidget* parent);
    ~WorksheetDialog() override;

private:
    WorksheetOptions options() const;
    QString fileName() const;
    void refresh();

    Variant m_variant;
    std::unique_ptr<Ui::WorksheetDialog> m_form;
    FigurePreview* m_preview;
    std::optional<std::vector<Beam>> m_beams;
    Job m_solving;
};

} // namespace wythoff
