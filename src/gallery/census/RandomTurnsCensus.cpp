#include "gallery/census/Census.h"

#include "gallery/census/EarlyValues.h"
#include "gallery/values/Measures.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

struct RandomTurnsWords {
    Q_DECLARE_TR_FUNCTIONS(RandomTurnsWords)
};

void addChances(CensusResult& found, EarlyValues& early, Measures& measures, Outcome outcome)
{
    std::vector<Value> values = early.values();
    std::erase_if(values, [&](Value value) { return early.table().outcome(value) != outcome; });
    if (values.empty())
        return;
    const auto isLess = [&](Value one, Value other) { return measures.chance(one) < measures.chance(other); };
    const auto add = [&](const char* suffix, const QString& title, Value value) {
        found.rows.push_back({QLatin1String(letterOf(outcome)) + suffix,
                              title.arg(EarlyValues::titleOf(outcome)),
                              QString::fromStdString(measures.chance(value).get_str()), early.text(value)});
    };
    const Value lowest = *std::min_element(values.begin(), values.end(), isLess);
    add("-lowest", RandomTurnsWords::tr("%1: lowest chance"), lowest);
    Tally atLowest;
    for (const Value value : values) {
        if (!isLess(lowest, value))
            early.count(atLowest, value);
    }
    found.add(letterOf(outcome) + QStringLiteral("-at-lowest"),
              RandomTurnsWords::tr("%1: values with that chance").arg(EarlyValues::titleOf(outcome)),
              atLowest);
    add("-highest", RandomTurnsWords::tr("%1: highest chance"),
        *std::max_element(values.begin(), values.end(), isLess));
}

CensusResult countRandomTurns(const QStringList& arguments, Progress& progress)
{
    Census::requireCount(arguments, 1);
    EarlyValues early(Census::number(arguments[0], 0, EarlyValues::lastDay), progress);
    ValueTable& table = early.table();
    Measures measures(table);
    Tally choices;
    Tally misleading;
    Tally tied;
    for (const Value value : early.values()) {
        std::array<mpq_class, 2> best{-1, -1}; // Of the losing moves, and of the winning.
        const std::vector<Value> options = table.options(value, Side::Left);
        for (const Value option : options) {
            mpq_class& chance = best.at(table.winsMovingSecond(option, Side::Left) ? 1 : 0);
            chance = std::max(chance, measures.chance(option));
        }
        if (options.size() < 2 || best[1] < 0)
            continue;
        early.count(choices, value);
        if (best[0] >= best[1])
            early.count(best[0] > best[1] ? misleading : tied, value);
    }
    CensusResult found{
        "value", RandomTurnsWords::tr("Suppose that a coin picks who moves each time; the table gives "
                                      "Left’s chance. In %1 of the %2 games where Left has a choice and a "
                                      "win, the move with the best chance loses when turns alternate.")
                     .arg(misleading.count)
                     .arg(choices.count)};
    for (const Outcome outcome : allOutcomes)
        addChances(found, early, measures, outcome);

    found.add("choice-and-win", RandomTurnsWords::tr("Left has a choice and a win"), choices);
    found.add("best-chance-loses", RandomTurnsWords::tr("The best chance is a losing move"), misleading);
    found.add("best-chance-ties", RandomTurnsWords::tr("A losing move ties for the best chance"), tied);
    return found;
}

} // namespace

Census randomTurnsCensus()
{
    return {"random-turns",         "value", RandomTurnsWords::tr("What if a coin picks the mover?"),
            EarlyValues::dayHelp(), {"3"},   countRandomTurns};
}

} // namespace wythoff::gallery
