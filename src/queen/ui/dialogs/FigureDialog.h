#pragma once

#include "common/jobs/Job.h"
#include "common/widgets/Shell.h"
#include "queen/render/PaperFigure.h"

#include <QDialog>
#include <QTimer>

namespace Ui {
class FigureDialog;
}

namespace wythoff {

class FigurePreview;
class RuleNameBox;

/// Shapes a board or a chart for export, beside its preview. It changes nothing in the window.
class FigureDialog : public QDialog {
    Q_OBJECT

public:
    /// What the window shows, which the dialog starts from.
    struct Subject {
        Snapshot snapshot;
        SolverResults results;
        FigureOptions options;
    };

    FigureDialog(Subject subject, Activity& activity, Shell& shell, QWidget* parent);
    ~FigureDialog() override;

    const Figure& figure() const;
    /// Whether the preview shows what the controls say.
    bool isCurrent() const { return m_isCurrent; }

private:
    std::optional<ChartKind> chart() const;
    void showRanges(const Region& region);
    void showChart();
    /// Throws InputError.
    FigureOptions options() const;
    void invalidate();
    void refresh();
    void draw(const FigureOptions& options, const DisplayState& state);
    void showError(const QString& message);
    void save();

    Subject m_subject;
    Shell& m_shell;
    std::unique_ptr<Ui::FigureDialog> m_form;
    FigurePreview* m_preview;
    RuleNameBox* m_compared;
    QTimer m_pause;
    Job m_solving;
    bool m_isCurrent = false;
    bool m_savesWhenCurrent = false;
};

} // namespace wythoff
