#include "gallery/census/Census.h"

#include "common/text/InputError.h"
#include "common/text/NumberText.h"
#include "gallery/boards/ValueText.h"
#include "gallery/census/EarlyValues.h"

#include <set>

namespace wythoff::gallery {
namespace {

struct InfinitesimalsWords {
    Q_DECLARE_TR_FUNCTIONS(InfinitesimalsWords)
};

Value readInfinitesimal(ValueTable& table, const QString& text)
{
    const Value sum =
        TypedGame::sumOf(table, ValueText::terms(table, text.endsWith(u',') ? text.chopped(1) : text)).value;
    if (table.stop(sum, Side::Left) != 0 || table.stop(sum, Side::Right) != 0)
        throw InputError(
            InfinitesimalsWords::tr("%1 is no infinitesimal: play in it does not always end at 0.")
                .arg(quoted(text)));
    return sum;
}

CensusResult countInfinitesimals(const QStringList& arguments, Progress& progress)
{
    Census::requireCount(arguments, 20);
    EarlyValues early(EarlyValues::lastDay, progress);
    ValueTable& table = early.table();
    std::vector<Value> added;
    for (const QString& argument : arguments)
        added.push_back(readInfinitesimal(table, argument));
    Tally stops;
    Tally temperatures;
    Tally outcomes;
    Tally stopsAtZero;
    std::vector<Tally> outcomesBy(added.size());
    std::set<Value> changed;
    for (const Value value : early.values()) {
        const Thermograph before = Thermograph::of(table, value);
        if (before.stop(Side::Left, 0) == 0 || before.stop(Side::Right, 0) == 0)
            early.count(stopsAtZero, value);
        for (std::size_t index = 0; index < added.size(); ++index) {
            const Value sum = table.add(value, added[index]);
            const Thermograph after = Thermograph::of(table, sum);
            const auto text = [&] { return early.text(value) + " + " + early.text(added[index]); };
            const int size = value == Value::Zero ? 1 : 0; // 0 would be a dull example.
            if (after.corners.front().stops != before.corners.front().stops)
                stops.add(text);
            if (after.temperature != before.temperature)
                temperatures.add(text, size);
            if (table.outcome(sum) != table.outcome(value)) {
                outcomes.add(text, size);
                outcomesBy[index].add(text, size);
                changed.insert(value);
            }
        }
    }
    CensusResult found{
        "value",
        InfinitesimalsWords::tr(
            "An infinitesimal is smaller than any positive fraction, and each is added to every value born "
            "by day 3. "
            "It never changes the number at which play ends, but where that is 0 it can change who wins.")};
    found.add("additions", InfinitesimalsWords::tr("Additions"),
              std::ssize(early.values()) * std::ssize(added));
    found.add("stops-changed", InfinitesimalsWords::tr("Play ends at another number"), stops);
    found.add("temperatures-changed", InfinitesimalsWords::tr("The temperature changes"), temperatures);
    found.add("outcomes-changed", InfinitesimalsWords::tr("Who wins changes"), outcomes);
    for (std::size_t index = 0; index < added.size(); ++index)
        found.add("by-" + early.text(added[index]),
                  InfinitesimalsWords::tr("… by adding %1")
                      .arg(leftToRight(ValueText::shown(early.text(added[index]), 20))),
                  outcomesBy[index]);
    found.add("values-with-stop-0", InfinitesimalsWords::tr("Values whose play can end at 0"), stopsAtZero);
    found.add("values-changed", InfinitesimalsWords::tr("Values whose winner changes"), std::ssize(changed));
    return found;
}

} // namespace

Census infinitesimalsCensus()
{
    return {"infinitesimals",
            "value",
            InfinitesimalsWords::tr("What can a tiny game change?"),
            InfinitesimalsWords::tr("Give up to 20 infinitesimals, with spaces only between them."),
            {"*", "*2", "^", "v", "^*", "^^", "Tiny(2)"},
            countInfinitesimals,
            false,
            true};
}

} // namespace wythoff::gallery
