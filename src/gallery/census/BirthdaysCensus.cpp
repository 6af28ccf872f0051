#include "gallery/census/Census.h"

#include "gallery/census/EarlyValues.h"

namespace wythoff::gallery {
namespace {

struct BirthdaysWords {
    Q_DECLARE_TR_FUNCTIONS(BirthdaysWords)
};

CensusResult countBirthdays(const QStringList& arguments, Progress& progress)
{
    Census::requireCount(arguments, 1);
    const int day = Census::number(arguments[0], 0, EarlyValues::lastDay);
    EarlyValues early(day, progress);
    std::map<Outcome, Tally> byOutcome;
    Tally numbers;
    // From the youngest, so that the examples are of that day.
    for (auto value = early.values().rbegin(); value != early.values().rend(); ++value) {
        const auto text = [&] { return early.text(*value); };
        byOutcome[early.table().outcome(*value)].add(text);
        if (early.table().isNumber(*value))
            numbers.add(text);
    }
    CensusResult found{"value",
                       BirthdaysWords::tr("A value is born on the day that is the height of its tree. "
                                          "Of the %1 born by day %2, only 0 is lost for whoever starts.")
                           .arg(early.values().size())
                           .arg(day)};
    found.add("values", BirthdaysWords::tr("Values"), std::ssize(early.values()));
    for (const Outcome outcome : allOutcomes)
        found.add(QStringLiteral("outcome-") + letterOf(outcome), EarlyValues::titleOf(outcome),
                  byOutcome[outcome]);
    found.add("numbers", BirthdaysWords::tr("Numbers"), numbers);
    return found;
}

} // namespace

Census birthdaysCensus()
{
    return {
        "birthdays", "value",       BirthdaysWords::tr("How many values are there?"), EarlyValues::dayHelp(),
        {"3"},       countBirthdays};
}

} // namespace wythoff::gallery
