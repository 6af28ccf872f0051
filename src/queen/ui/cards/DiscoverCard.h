#pragma once

#include "common/widgets/Widgets.h"
#include "queen/model/Workspace.h"

namespace wythoff {

/// The tools of Discover mode: marks, the sieve and practice.
class DiscoverCard : public QWidget {
    Q_OBJECT

public:
    explicit DiscoverCard(Workspace& workspace);

private:
    QWidget* makeExploringTools();
    QWidget* makePracticeTools();
    void refresh();

    Workspace& m_workspace;
    QLabel* m_headline;
    QLabel* m_score;
    QLabel* m_text;
    QPushButton* m_back = nullptr;
    QPushButton* m_forward = nullptr;
    QPushButton* m_run = nullptr;
    QPushButton* m_restart = nullptr;
    QPushButton* m_none = nullptr;
    QPushButton* m_next = nullptr;
    QWidget* m_exploringTools;
    QWidget* m_practiceTools;
    /// The last check's result, which stands until the marks or the sieve change.
    QString m_checked;
    std::map<Square, Heat> m_checkedMarks;
    int m_checkedSteps = 0;
};

} // namespace wythoff
