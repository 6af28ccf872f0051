#pragma once

#include "classroom/handout/Handout.h"
#include "common/jobs/Job.h"
#include "common/widgets/Shell.h"

#include <QDialog>
#include <QTemporaryDir>

namespace Ui {
class HandoutDialog;
}

namespace wythoff {

/// Makes the page for pupils, and shows its steps before it is saved.
class HandoutDialog : public QDialog {
    Q_OBJECT

public:
    struct Source {
        QString name;
        Lesson lesson;
    };

    /// The first source is chosen. `trials` holds the page that the browser is given.
    HandoutDialog(QList<Source> sources, HandoutWings wings, const QTemporaryDir& trials, Shell& shell,
                  QWidget* parent);
    ~HandoutDialog() override;

private:
    void make();
    void drawCharts();
    void showSteps();
    void showStep(int index);
    bool saveTo(const QString& path);

    QList<Source> m_sources;
    HandoutWings m_wings;
    std::unique_ptr<Ui::HandoutDialog> m_form;
    std::shared_ptr<Handout> m_handout;
    /// Its own, as the dialog has the progress bar, and closing it cancels.
    Activity m_activity;
    Job m_making{m_activity};
};

} // namespace wythoff
