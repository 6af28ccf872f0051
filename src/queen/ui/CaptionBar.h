#pragma once

#include "queen/ui/actions/ClassActions.h"
#include "queen/ui/actions/GameActions.h"
#include "queen/ui/actions/ViewActions.h"
#include "queen/ui/cards/PilesView.h"

namespace wythoff {

/// The strip below the board: a lesson's caption, and, while presenting, the piles and how the game stands.
class CaptionBar : public QWidget {
    Q_OBJECT

public:
    CaptionBar(Workspace& workspace, const Preferences& preferences, const GameActions& game,
               const ViewActions& view, const ClassActions& classroom, QAction* closeLesson);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fitCaption();
    QString gameText() const;

    Workspace& m_workspace;
    const Preferences& m_preferences;
    QLabel* m_title;
    QLabel* m_caption;
    QScrollArea* m_scrolled;
    PilesView* m_piles;
    QLabel* m_feedback;
    QPushButton* m_check;
    QPushButton* m_confirmPawns;
    QPushButton* m_playAgain;
    QList<QWidget*> m_presentingTools;
    QToolButton* m_close;
};

} // namespace wythoff
