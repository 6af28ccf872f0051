#pragma once

#include "classroom/play/Timeline.h"

#include <QWidget>
#include <array>

class QLabel;

namespace wythoff {

/// The two sides of a match in their colours, with the score. The side to move, or the winner, is filled in.
class ScoreView : public QWidget {
    Q_OBJECT

public:
    explicit ScoreView(const Timeline& game);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    const Timeline& m_game;
    std::array<QLabel*, 2> m_sides;
    QLabel* m_score;
};

} // namespace wythoff
