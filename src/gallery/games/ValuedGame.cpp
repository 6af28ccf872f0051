#include "gallery/games/ValuedGame.h"

#include "gallery/boards/ValueText.h"
#include "gallery/games/parts/ValueReasons.h"
#include "gallery/games/parts/WinnerSearch.h"
#include "gallery/values/Measures.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

Appraisal appraise(ValueTable& table, Value value)
{
    Measures measures(table);
    Appraisal appraisal{Thermograph::of(table, value), measures.birthday(value)};
    if (appraisal.birthday <= Measures::latestBirthdayWithChance)
        appraisal.chance = QString::fromStdString(measures.chance(value).get_str());
    return appraisal;
}

} // namespace

Analysis ValuedGame::analyse(const Board& board, Detail detail, Progress& progress) const
{
    const auto search = [&](bool isHopeful, Analysis& analysis) {
        if (const std::unique_ptr<WinnerSearch> found = makeSearch(board, Ending::Normal))
            found->analyse(*this, board, detail, isHopeful, progress, analysis);
    };
    const bool isHopeful = isWorthSearching(board, detail == Detail::OneMove);
    if (detail != Detail::Outcome) {
        Analysis analysis = byValues(board, detail, progress);
        if (!analysis.outcome && wantsMoves(detail))
            search(isHopeful, analysis);
        return analysis;
    }
    // The search is the quicker, unless the board falls into easy parts.
    const std::vector<Part> parts = partsOf(board);
    Analysis analysis;
    search(isHopeful && !std::all_of(parts.begin(), parts.end(),
                                     [this](const Part& part) { return isWorthTrying(part.board, true); }),
           analysis);
    return analysis.outcome ? analysis : byValues(board, detail, progress);
}

Analysis ValuedGame::byValues(const Board& board, Detail detail, Progress& progress) const
{
    std::unique_ptr<Evaluator> evaluator = m_idle.take();
    if (!evaluator)
        evaluator = makeEvaluator();
    Analysis analysis = analyseWith(*evaluator, board, detail, progress);
    m_idle.keep(std::move(evaluator));
    return analysis;
}

Analysis ValuedGame::analyseWith(Evaluator& evaluator, const Board& board, Detail detail,
                                 Progress& progress) const
{
    ValueTable& table = evaluator.table();
    ValueWriter writer(table);
    Analysis analysis;
    const auto attempt = [&](const auto& work) {
        try {
            work();
            return true;
        } catch (const PastLimit& limit) {
            analysis.limit = ValueText::messageOf(limit);
            return false;
        }
    };
    table.budget().renew(limitsFor(detail), &progress);
    const std::vector<Part> parts = partsOf(board);
    bool isWhole = true;
    for (const Part& part : parts) {
        PartValue& found = analysis.parts.emplace_back(PartValue{part.spots});
        if (!isWorthTrying(part.board, detail == Detail::OneMove || detail == Detail::QuickValue)) {
            analysis.limit = tr("A region of the board is too large to work out.");
            isWhole = false;
        } else if (detail == Detail::OneMove) {
            attempt(
                [&] { found.value = QString::fromStdString(writer.text(evaluator.valueOf(part.board))); });
        }
    }
    Value value{};
    if (!isWhole || !attempt([&] { value = evaluator.valueOf(board); }))
        return analysis;
    analysis.outcome = table.outcome(value);
    if (detail == Detail::Outcome)
        return analysis;
    attempt([&] { analysis.value = QString::fromStdString(writer.text(value)); });
    if (!wantsMoves(detail))
        return analysis;
    attempt([&] { analysis.appraisal = appraise(table, value); });
    for (const Side side : {Side::Left, Side::Right}) {
        if (analysis.wins(side) == true &&
            !attempt([&] { findWinningMoves(evaluator, board, side, analysis.best.at(indexOf(side))); }))
            analysis.listsAllMoves = false;
    }
    return analysis;
}

void ValuedGame::findWinningMoves(Evaluator& evaluator, const Board& board, Side side,
                                  std::vector<Move>& moves) const
{
    forEachMove(board, side, [&](const Move& move) {
        evaluator.budget().spend(spotCount(board));
        if (evaluator.table().winsMovingSecond(evaluator.valueOf(after(board, side, move)), side))
            moves.push_back(move);
        return true;
    });
}

Move ValuedGame::guess(const Board& board, Side mover, std::size_t seed, Progress& progress) const
{
    const std::unique_ptr<Evaluator> evaluator = makeEvaluator();
    ValueTable& table = evaluator->table();
    table.budget().renew(Budget::instant, &progress);
    std::map<Dyadic, std::vector<Move>> byStop;
    try {
        forEachMove(board, mover, [&](const Move& move) {
            table.budget().spend(spotCount(board));
            const Dyadic stop = table.stop(evaluator->valueOf(after(board, mover, move)), opposite(mover));
            byStop[mover == Side::Left ? -stop : stop].push_back(move);
            return true;
        });
    } catch (const PastLimit&) {
        return Game::guess(board, mover, seed, progress);
    }
    return choose(board, byStop.begin()->second, seed);
}

std::vector<Reason> ValuedGame::explain(const Board& board, Side /*mover*/, const Analysis& analysis,
                                        Progress& /*progress*/) const
{
    return {ValueReasons::sum(board, analysis), ValueReasons::tree(analysis),
            ValueReasons::thermograph(analysis)};
}

} // namespace wythoff::gallery
