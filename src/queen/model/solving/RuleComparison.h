#pragma once

#include "queen/model/DisplayModel.h"
#include "queen/model/GameModel.h"
#include "queen/solver/analysis/Comparison.h"

namespace wythoff {

/// The second rule's cold squares, and where they first differ from the game's.
class RuleComparison : public QObject {
    Q_OBJECT

public:
    RuleComparison(const GameModel& game, const DisplayModel& display, Activity& activity);

    bool isActive() const { return m_display.state().compared.has_value(); }
    /// Wythoff's game while nothing is compared.
    Solutions& solutions() { return m_solutions; }
    const Solutions& solutions() const { return m_solutions; }
    /// Empty while nothing is compared, or the cold squares are hidden.
    QString text() const;

signals:
    void changed();

private:
    void compare();

    const GameModel& m_game;
    const DisplayModel& m_display;
    Solutions m_solutions;
    std::array<SolutionPtr, 2> m_compared;
    std::optional<Comparison> m_result;
    Job m_comparing;
};

} // namespace wythoff
