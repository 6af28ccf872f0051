#include "gallery/cli/Solution.h"

#include "common/text/InputError.h"
#include "gallery/boards/ValueText.h"
#include "gallery/games/parts/NamedValues.h"
#include "gallery/values/ValueReader.h"

namespace wythoff::gallery {
namespace {

struct SolutionWords {
    Q_DECLARE_TR_FUNCTIONS(SolutionWords)
};

/// Empty if it is not known.
QString figureOf(const std::string& key, const Analysis& analysis)
{
    if (key == "value")
        return analysis.value;
    if (!analysis.appraisal)
        return {};
    const Thermograph& graph = analysis.appraisal->thermograph;
    return QString::fromStdString(key == "stops" ? graph.stop(Side::Left, 0).text() + ' ' +
                                                       graph.stop(Side::Right, 0).text()
                                  : key == "mean" ? graph.mean().text()
                                                  : graph.temperature.text());
}

const char* orderOf(const QString& one, const QString& other, Progress& progress)
{
    try {
        ValueTable table;
        table.budget().renew(Budget::full, &progress);
        const Value first = ValueReader::value(table, one.toStdString());
        const Value second = ValueReader::value(table, other.toStdString());
        if (first == second)
            return "equal";
        return table.isAtMost(second, first)   ? "greater"
               : table.isAtMost(first, second) ? "less"
                                               : "confused";
    } catch (const PastLimit& limit) {
        throw InputError(ValueText::messageOf(limit));
    }
}

} // namespace

std::vector<std::string> Solution::keysOf(const Game& game, Detail detail)
{
    const Game::Info info = game.info();
    std::vector<std::string> keys{info.kind == Game::Kind::Scored ? "margin" : "outcome"};
    if (detail == Detail::Outcome)
        return keys;
    if (info.hasValues)
        keys.emplace_back("value");
    if (info.hasValues && info.kind == Game::Kind::Partizan)
        keys.insert(keys.end(), {"stops", "mean", "temperature"});
    if (info.kind == Game::Kind::Partizan)
        keys.insert(keys.end(), {"left", "right"});
    else
        keys.emplace_back("move");
    return keys;
}

Solution Solution::of(const Game& game, const Board& board, Detail detail, Progress& progress)
{
    const Analysis analysis = game.analyse(board, detail, progress);
    if (!analysis.isKnown())
        throw InputError(SolutionWords::tr("Who wins is not known.") + u' ' + analysis.limit);
    Solution solution;
    for (const std::string& key : keysOf(game, detail)) {
        if (key == "margin" || key == "outcome") {
            solution.lines.push_back({key, analysis.margin ? QString::number(*analysis.margin)
                                                           : letterOf(analysis.outcome.value())});
        } else if (key == "move" || key == "left" || key == "right") {
            const Side side = key == "right" ? Side::Right : Side::Left;
            for (const Move& move : analysis.best.at(indexOf(side)))
                solution.lines.push_back(
                    {key, textOf(game.after(board, side, move)), std::holds_alternative<Sum>(board)});
        } else {
            const QString figure = figureOf(key, analysis);
            solution.lines.push_back({key, figure.isEmpty() ? "not known" : figure, !figure.isEmpty()});
        }
    }
    if (detail != Detail::Outcome)
        solution.remark = analysis.listsAllMoves
                              ? analysis.limit
                              : SolutionWords::tr("Other moves may win too.") + u' ' + analysis.limit;
    return solution;
}

Solution Solution::ofComparison(const Game& game, const Board& board, const QString& otherValue,
                                Progress& progress)
{
    const QString value = valueTextOf(game, board, textOf(board), Detail::Value, progress);
    // Nim piles of any size are equal or confused.
    if (game.info().kind == Game::Kind::Impartial)
        return {{{"order", value == otherValue ? "equal" : "confused"}}};
    return {{{"order", orderOf(value, otherValue, progress)}}};
}

void Solution::writeLines(TableWriter& table) const
{
    for (const Line& line : lines) {
        if (line.isNotation)
            table.rowWithMaths(line.key, line.text.toStdString(), ValueText::latex(line.text).toStdString());
        else
            table.row({line.key, line.text.toStdString()});
    }
}

std::vector<std::string> Solution::cells(const std::vector<std::string>& keys) const
{
    std::vector<std::string> found(keys.size());
    for (const Line& line : lines) {
        std::string& cell = found.at(std::find(keys.begin(), keys.end(), line.key) - keys.begin());
        cell += (cell.empty() ? "" : "; ") + line.text.toStdString();
    }
    return found;
}

} // namespace wythoff::gallery
