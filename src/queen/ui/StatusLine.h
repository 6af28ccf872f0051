#pragma once

#include "queen/ui/actions/ViewActions.h"

#include <QStatusBar>

class QProgressBar;

namespace wythoff {

/// The square under the pointer, background work with its Cancel button, and the zoom.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Workspace& workspace, BoardView& board, const ViewActions& view);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showActivity();
    void showSetting();
    void showPointed(const QString& text);

    Workspace& m_workspace;
    QString m_pointedText;
    QLabel* m_pointed;
    QLabel* m_setting;
    QLabel* m_jobTitle;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    QToolButton* m_resume;
    /// Work that ends before this does is never shown.
    QTimer m_patience;
};

} // namespace wythoff
