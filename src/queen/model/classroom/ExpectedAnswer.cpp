#include "queen/model/classroom/ExpectedAnswer.h"

#include "queen/io/SceneJson.h"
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

/// Solves each rule once near its corner, and once as far as its beams need.
class QuickJudges {
public:
    const Judge& of(const Variant& variant, bool needsBeams, Progress& progress)
    {
        constexpr int grundySide = 64;
        const Method& method = variant.method();
        const std::tuple key(variant.name(), variant.rules().misere, needsBeams);
        if (!m_judges.contains(key)) {
            const Rules& rules = variant.rules();
            m_judges.try_emplace(
                key, rules, method.solve(needsBeams ? method.beamBound() : method.quickBound(), progress),
                rules.hasGrundyValues()
                    ? std::make_shared<GrundyTable>(rules.movement, grundySide, grundySide, progress)
                    : nullptr);
        }
        return m_judges.at(key);
    }

private:
    std::map<std::tuple<QString, bool, bool>, Judge> m_judges;
};

} // namespace

QString expectedAnswer(Task task, const Scene& scene, const Judge& judge)
{
    if (task == Task::MarkCold)
        return coldSquaresAnswer(scene.view.value(), judge.solution());
    if (task != Task::GuessSlope)
        return winningMovesAnswer(scene, judge);
    if (const std::optional<double> slope =
            nearestBeamSlope(judge.solution(), scene.display.guessedSlope.value_or(1)))
        return AnswerWords::tr("The slope is about %1.").arg(*slope, 0, 'f', 2);
    return AnswerWords::tr("Not known: no beam has been found.");
}

LessonBoard::Answerer makeAnswerer()
{
    return [judges = QuickJudges()](const LessonStep& step, Progress& progress) mutable {
        const Scene scene = readScene(JsonField(step.scene));
        return expectedAnswer(step.task, scene,
                              judges.of(scene.variant, step.task == Task::GuessSlope, progress));
    };
}

std::vector<double> beamSlopes(const Solution& solution)
{
    std::vector<double> slopes;
    for (const Beam& beam : solution.beams()) {
        slopes.push_back(beam.slope.value());
        if (beam.hasMirror)
            slopes.push_back(1 / beam.slope.value());
    }
    return slopes;
}

std::optional<double> nearestBeamSlope(const Solution& solution, double guess)
{
    std::optional<double> nearest;
    for (const double slope : beamSlopes(solution)) {
        if (!nearest || std::abs(guess / slope - 1) < std::abs(guess / *nearest - 1))
            nearest = slope;
    }
    return nearest;
}

} // namespace wythoff
