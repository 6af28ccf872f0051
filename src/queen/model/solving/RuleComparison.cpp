#include "queen/model/solving/RuleComparison.h"

#include "common/text/PlainText.h"
#include "queen/text/SquareText.h"

namespace wythoff {

RuleComparison::RuleComparison(const GameModel& game, const DisplayModel& display, Activity& activity)
    : m_game(game), m_display(display), m_solutions(activity), m_comparing(activity)
{
    display.deriveOn(DisplayModel::ComparedChanged | DisplayModel::LayersChanged, this, [this] {
        m_solutions.setVariant(m_display.state().compared.value_or(Variant()));
        compare();
    });
    game.deriveOn(GameModel::AnalysisChanged, this, &RuleComparison::compare);
    connect(&m_solutions, &Solutions::changed, this, &RuleComparison::compare);
}

void RuleComparison::compare()
{
    std::array<SolutionPtr, 2> pair;
    if (isActive() && m_game.solutions().shownUnder(m_display.state()).hasColdSquares)
        pair = {m_game.solutions().solution(), m_solutions.solution()};
    if (std::exchange(m_compared, pair) != pair) {
        m_result.reset();
        m_comparing.discard();
        if (pair[0])
            m_comparing.start(
                {},
                [pair](Progress& progress) {
                    return compareSolutions(*pair[0], *pair[1], 200'000, progress);
                },
                [this](const Comparison& result) {
                    m_result = result;
                    emit changed();
                });
    }
    emit changed();
}

QString RuleComparison::text() const
{
    if (m_compared[0] && !m_solutions.fault().isEmpty())
        return m_solutions.fault();
    if (!m_result)
        return m_compared[0] ? tr("Comparing…") : QString();
    const QString other = wrappable(m_solutions.variant().title());
    if (m_result->isProved)
        return tr("◇ marks %1. The cold squares are the same everywhere: that is proved.").arg(other);
    if (!m_result->firstDifference)
        return tr("◇ marks %1. The cold squares are the same for x, y < %2.").arg(other).arg(m_result->side);
    return (m_result->coldInFirst ? tr("◇ marks %1. They first differ at %2: cold here, hot there.")
                                  : tr("◇ marks %1. They first differ at %2: hot here, cold there."))
        .arg(other, shortText(*m_result->firstDifference));
}

} // namespace wythoff
