#include "gallery/census/Census.h"

#include "gallery/games/Catalogue.h"
#include "gallery/games/parts/ParityWord.h"

#include <algorithm>
#include <map>

namespace wythoff::gallery {
namespace {

struct MooreWords {
    Q_DECLARE_TR_FUNCTIONS(MooreWords)
};

struct LostAndWon {
    Tally lost;
    Tally won;

    bool isMixed() const { return lost.count > 0 && won.count > 0; }
};

/// To the next list of heaps that never grows from left to right.
bool nextMultiset(std::vector<int>& heaps, int largest)
{
    auto heap = std::ssize(heaps) - 1;
    while (heap > 0 && heaps[heap] == heaps[heap - 1])
        heaps[heap--] = 0;
    return ++heaps[heap] <= largest;
}

/// The first that names just the lost words.
MooreCondition fittingCondition(const std::map<std::string, LostAndWon>& words, int heaps, int width)
{
    using enum MooreCondition;
    for (const MooreCondition condition :
         {conditionFor(heaps, width), EvenOnes, AllEqual, EqualThenZero, ThreeBlocks, AllEven}) {
        if (std::all_of(words.begin(), words.end(), [&](const auto& word) {
                return (meetsCondition(condition, word.first) ? word.second.won : word.second.lost).count ==
                       0;
            }))
            return condition;
    }
    return None;
}

void addWords(CensusResult& found, const std::map<std::string, LostAndWon>& words)
{
    std::vector<CensusResult::Row> lost;
    std::vector<CensusResult::Row> mixed;
    for (const auto& word : words) {
        const QString text = QString::fromStdString(word.first);
        if (word.second.isMixed())
            mixed.push_back({"mixed-word", MooreWords::tr("A word that is sometimes lost"), text,
                             word.second.lost.first});
        else if (word.second.lost.count > 0)
            lost.push_back(
                {"lost-word", MooreWords::tr("A word that is always lost"), text, word.second.lost.first});
    }
    found.add("words", MooreWords::tr("Parity words"), std::ssize(words));
    found.add("lost-words", MooreWords::tr("Words that are always lost"), std::ssize(lost));
    found.add("mixed-words", MooreWords::tr("Words that are sometimes lost"), std::ssize(mixed));
    found.rows.insert(found.rows.end(), lost.begin(), lost.end());
    found.rows.insert(found.rows.end(), mixed.begin(), mixed.end());
}

CensusResult countMoore(const QStringList& arguments, Progress& progress)
{
    Census::requireCount(arguments, 3);
    const int count = Census::number(arguments[0], 1, MooreSearch::mostHeaps);
    const int largest = Census::number(arguments[1], 1, MooreSearch::largestFor(count));
    const int width = Census::number(arguments[2], 1, widestMoore);
    MooreSearch search(width, progress);
    LostAndWon all;
    std::vector<LostAndWon> byOddHeaps(count + 1);
    std::map<std::string, LostAndWon> words;
    std::vector<int> sizes(count);
    do {
        progress.report(static_cast<double>(sizes[0]) / (largest + 1));
        const Heaps heaps{{sizes.begin(), sizes.end()}};
        const std::string word = parityWord(heaps);
        const bool isLost = search.isLost(sizes);
        for (LostAndWon* group : {&all, &byOddHeaps[std::count(word.begin(), word.end(), '1')], &words[word]})
            (isLost ? group->lost : group->won).add([&] { return heaps.text(); });
    } while (nextMultiset(sizes, largest));

    const MooreCondition condition = fittingCondition(words, count, width);
    CensusResult found{"moore:" + QString::number(width), conditionText(condition)};
    if (condition != MooreCondition::None)
        found.summary += u' ' + (condition == conditionFor(count, width) && isConditionProved(count, width)
                                     ? MooreWords::tr("This is proved.")
                                     : MooreWords::tr("This is only observed, on these piles."));
    found.add("positions", MooreWords::tr("Positions"), all.lost.count + all.won.count);
    found.add("lost", MooreWords::tr("Lost for the player to move"), all.lost);
    for (int odd = 0; odd <= count; ++odd) {
        const LostAndWon& group = byOddHeaps[odd];
        found.add(QStringLiteral("odd-%1").arg(odd), MooreWords::tr("With this many odd piles: %1").arg(odd),
                  group.lost.count + group.won.count, group.won.first);
        found.add(QStringLiteral("odd-%1-lost").arg(odd), MooreWords::tr("… and lost"), group.lost);
    }
    addWords(found, words);
    const QStringList names{"none", "even-ones", "all-equal", "equal-then-zero", "three-blocks", "all-even"};
    found.rows.push_back({"condition", {}, names[static_cast<int>(condition)]});
    return found;
}

} // namespace

Census mooreCensus()
{
    return {"moore",
            "moore",
            MooreWords::tr("Do odd and even decide?"),
            MooreWords::tr(
                "Give the number of piles, the largest pile, and from how many piles a move may take."),
            {"5", "9", "2"},
            countMoore,
            true};
}

} // namespace wythoff::gallery
