#pragma once

#include "common/widgets/Widgets.h"
#include "queen/ui/cards/PilesView.h"

class QLineEdit;

namespace wythoff {

/// Whose turn it is and how the game stands, with the piles and the buttons that the moment calls for.
class StatusCard : public QWidget {
    Q_OBJECT

public:
    StatusCard(Workspace& workspace, const Preferences& preferences);

private:
    QWidget* makeTakeRow();
    QLayout* makeButtons();
    /// The selected square, in Explore mode.
    std::optional<Square> inspected() const;
    void refresh();

    Workspace& m_workspace;
    QLabel* m_headline;
    QToolButton* m_queen;
    QLabel* m_standing;
    QLabel* m_counts;
    PilesView* m_piles;
    QPushButton* m_takeBoth = nullptr;
    QWidget* m_takeRow;
    QPushButton* m_playAgain = nullptr;
    QPushButton* m_review = nullptr;
    QPushButton* m_pause = nullptr;
    QPushButton* m_step = nullptr;
    QPushButton* m_confirmPawns = nullptr;
    QPushButton* m_putQueen = nullptr;
    QPushButton* m_keepSquare = nullptr;
};

} // namespace wythoff
