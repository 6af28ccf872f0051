#pragma once

#include "common/jobs/Activity.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace wythoff {

/// A status bar that shows background work, with its progress and a Cancel button.
class ActivityBar : public QStatusBar {
    Q_OBJECT

public:
    explicit ActivityBar(Activity& activity);

signals:
    /// Whether the work's title and progress now take room.
    void workShown(bool shown);

private:
    void refresh();

    const Activity& m_activity;
    QLabel* m_title;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    /// Work that ends before this does is never shown.
    QTimer m_patience;
};

} // namespace wythoff
