#include "queen/scene/ExpectedAnswer.h"

#include "queen/text/MoveText.h"
#include "queen/text/SquareText.h"

#include <cmath>

namespace wythoff {
namespace {

struct AnswerWords {
    Q_DECLARE_TR_FUNCTIONS(AnswerWords)
};

QString winningMovesAnswer(const Scene& scene, const Judge& judge)
{
    const Position start = judge.rules().start(scene.queens);
    const Heat heat = judge.heat(start);
    const Wins wins = judge.wins(start);
    if (heat == Heat::Unknown)
        return AnswerWords::tr("Not known: this lies beyond what is solved.");
    if (heat == Heat::Cold || wins.empty())
        return AnswerWords::tr("No move wins against best play.");
    return (scene.queens.size() > 1 ? AnswerWords::tr("Move %1.") : AnswerWords::tr("Move to %1."))
        .arg(movesText(start, wins));
}

QString coldSquaresAnswer(const Region& view, const Solution& solution)
{
    constexpr std::size_t mostListed = 24;
    if (!solution.reach().covers(view.high))
        return AnswerWords::tr("Not known: this lies beyond what is solved.");
    const std::vector<Square> cold = solution.coldIn(view);
    QStringList names;
    for (std::size_t index = 0; index < cold.size() && cold.size() <= mostListed; ++index)
        names << shortText(cold[index]);
    return (AnswerWords::tr("There are %n cold square(s).", nullptr, static_cast<int>(cold.size())) + u' ' +
            names.join(u' '))
        .trimmed();
}

} // namespace

QString expectedAnswer(const LessonStep& step, const Judge& judge)
{
    if (!step.answer.isEmpty())
        return step.answer;
    switch (step.task) {
    case Task::None:
        break;
    case Task::WinningMove:
    case Task::WinGame:
        return winningMovesAnswer(step.scene, judge);
    case Task::MarkCold:
        return coldSquaresAnswer(step.scene.view.value(), judge.solution());
    case Task::GuessSlope:
        if (const std::optional<double> slope =
                nearestBeamSlope(judge.solution(), step.scene.display.guessedSlope.value_or(1)))
            return AnswerWords::tr("The slope is about %1.").arg(*slope, 0, 'f', 2);
        return AnswerWords::tr("Not known: no beam has been found.");
    case Task::TypeNumber:
        return step.number;
    case Task::Choose:
        return step.choices.at(step.rightChoice);
    }
    return {};
}

std::optional<double> nearestBeamSlope(const Solution& solution, double guess)
{
    std::optional<double> nearest;
    for (const Beam& beam : solution.beams()) {
        for (const double slope :
             {beam.slope.value(), beam.hasMirror ? 1 / beam.slope.value() : beam.slope.value()}) {
            if (!nearest || std::abs(guess / slope - 1) < std::abs(guess / *nearest - 1))
                nearest = slope;
        }
    }
    return nearest;
}

} // namespace wythoff
