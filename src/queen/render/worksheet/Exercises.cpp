#include "queen/render/worksheet/Exercises.h"

#include "queen/text/SquareText.h"

#include <random>

namespace wythoff {
namespace {

struct ExerciseWords {
    Q_DECLARE_TR_FUNCTIONS(ExerciseWords)
};

std::vector<Square> pairsOnBoard(const Solution& solution, int side)
{
    std::vector<Square> pairs = solution.coldIn(cornerBox(side));
    std::erase_if(pairs, [](const Square& square) { return square.x > square.y; });
    return pairs;
}

int tableRowsFor(const Solution& solution, int side)
{
    const std::vector<Square> pairs = pairsOnBoard(solution, side);
    // A table of the diagonal's squares, as the rook has them, would show nothing.
    const bool isDiagonal =
        pairs.size() > 2 &&
        std::all_of(pairs.begin() + 2, pairs.end(), [](const Square& pair) { return pair.x == pair.y; });
    return solution.isUnnumbered() || isDiagonal ? 0 : std::clamp(static_cast<int>(pairs.size()), 3, 12);
}

// std::shuffle differs between libraries, and a key must fit a sheet from another machine.
void shuffle(std::vector<Square>& squares)
{
    std::minstd_rand random;
    for (std::size_t count = squares.size(); count > 1; --count)
        std::swap(squares[count - 1], squares[random() % count]);
}

/// Every second of the squares from `least` up to `side`, so that the two versions share none.
std::vector<Square> drawPositions(const Variant& variant, const Solution& solution, int least, int side,
                                  int version)
{
    constexpr std::size_t count = 8;
    const Movement& movement = variant.rules().movement;
    const int shift = movement.missingCorner().dy;
    std::vector<Square> hot;
    std::vector<Square> cold;
    for (int y = least + shift; y < side + shift; ++y) {
        for (int x = 1; x <= y; ++x) {
            const Square square{x, y};
            if (movement.onBoard(square) && movement.onBoard(square.mirrored()) &&
                movement.hasOption(square) && !movement.allows(square, {0, 0}))
                (solution.heat(square) == Heat::Cold ? cold : hot).push_back(square);
        }
    }
    shuffle(hot);
    shuffle(cold);
    std::vector<Square> positions;
    for (std::size_t index = 0; index < std::min<std::size_t>(2, cold.size() / 2); ++index)
        positions.push_back(cold[2 * index + version]);
    for (std::size_t index = 0; index < hot.size() / 2 && positions.size() < count; ++index)
        positions.push_back(hot[2 * index + version]);
    for (std::size_t index = 0; index < positions.size(); index += 2)
        positions[index] = positions[index].mirrored();
    // The cold squares must not stand at the same places in both versions.
    for (int round = 0; round <= version; ++round)
        shuffle(positions);
    return positions;
}

Exercises::Question mirrorQuestion(const Solution& solution, int side)
{
    const std::vector<Square> cold = solution.coldIn(cornerBox(side));
    const auto lone = std::find_if(cold.begin(), cold.end(), [&](const Square& square) {
        return solution.heat(square.mirrored()) != Heat::Cold;
    });
    return {ExerciseWords::tr(
                "Imagine folding your board along the diagonal through the corner. What do you notice?"),
            lone == cold.end()
                ? ExerciseWords::tr("Cold squares land on cold squares: if (x, y) is cold, so is (y, x).")
                : ExerciseWords::tr("The two halves differ: %1 is cold, but its mirror image is not.")
                      .arg(shortText(*lone))};
}

Exercises::Question columnQuestion(const Variant& variant, const Solution& solution, int side)
{
    QStringList counts;
    bool isAbove = true;
    for (int x = 0; x < side; ++x) {
        counts << QString::number(solution.coldIn({{x, 0}, {x, side - 1}}).size());
        const Square top{x, 4 * side};
        isAbove = isAbove && solution.reach().covers(top) && !solution.coldIn({{x, 0}, top}).empty();
    }
    QString answer =
        ExerciseWords::tr("The counts from left to right are %1.").arg(leftToRight(counts.join(", ")));
    if (isAbove && counts.contains("0"))
        answer += u' ' + ExerciseWords::tr("A 0 means that the column’s cold square lies above the board.");
    bool goesDownFreely = variant.rules().hasPlainTurns();
    for (int square = 0; square < side * side * side && goesDownFreely; ++square) {
        const Square from{square % side, square / side % side};
        const Square to{from.x, square / side / side};
        goesDownFreely = to.y >= from.y || !variant.rules().movement.onBoard(to) ||
                         variant.rules().movement.allows(from, to);
    }
    if (goesDownFreely)
        answer +=
            u' ' + ExerciseWords::tr("No column has two, because the upper one could move to the lower one.");
    return {ExerciseWords::tr("Count the cold squares in each column. What do you notice? Can you say why?"),
            answer};
}

Exercises::Question differenceQuestion(const Variant& variant, const std::vector<Square>& pairs)
{
    QStringList differences;
    for (const Square& pair : pairs)
        differences << fullText(BigInt(pair.y - pair.x));
    QString answer = ExerciseWords::tr("The differences are %1.").arg(leftToRight(differences.join(", ")));
    if (variant.design().hasFourDescriptions)
        answer += u' ' + ExerciseWords::tr("In pair n the difference is n.");
    return {ExerciseWords::tr("Read down the column y − x. What do you notice?"), answer};
}

Exercises::Question ratioQuestion(const Variant& variant, const std::vector<Beam>& beams)
{
    QStringList slopes;
    bool proved = true;
    for (const Beam& beam : beams) {
        if (beam.slope.value() >= 1) // The table has only the pairs above the diagonal.
            slopes << QString::number(beam.slope.value(), 'f', 3);
        proved = proved && beam.proved;
    }
    const QString values = leftToRight(slopes.join(", "));
    return {
        ExerciseWords::tr(
            "Read down the column y/x. What do you notice? What would you expect far from the corner?"),
        variant.design().hasFourDescriptions
            ? ExerciseWords::tr("The ratios wobble less and less, and come close to the golden ratio, 1.618…")
        : slopes.isEmpty()
            ? ExerciseWords::tr(
                  "No pattern is known for this rule. Accept any observation that fits the table.")
        : proved ? ExerciseWords::tr("Far from the corner the ratios come close to %1 (proved).").arg(values)
                 : ExerciseWords::tr("Far from the corner the ratios seem to gather near %1 (estimated).")
                       .arg(values)};
}

} // namespace

std::vector<Square> tablePairs(const Solution& solution, int rows)
{
    if (solution.pairCount().value_or(rows) >= rows)
        return solution.pairs(0, rows);
    std::vector<Square> pairs = pairsOnBoard(solution, 12);
    pairs.resize(std::min<std::size_t>(pairs.size(), rows));
    return pairs;
}

Exercises Exercises::ofSide(const Variant& variant, const Solution& solution, int side)
{
    const Movement& movement = variant.rules().movement;
    std::vector<Square> squares;
    for (const Cell cell : {Cell{4, 3}, Cell{5, 8}, Cell{9, 4}, Cell{7, 10}, Cell{11, 9}, Cell{8, 11}}) {
        Square square = Cell{cell.x * side / 12, cell.y * side / 12}.square();
        square.x += movement.onBoard(square) ? 0 : movement.missingCorner().dx;
        squares.push_back(square);
    }
    const std::vector<Square> pairs = pairsOnBoard(solution, side);
    if (pairs.size() > 2) { // Some answers should be "none".
        squares.push_back(std::exchange(squares.at(2), pairs.at(pairs.size() - 2)));
        squares.push_back(std::exchange(squares.at(5), solution.heat(pairs.back().mirrored()) == Heat::Cold
                                                           ? pairs.back().mirrored()
                                                           : solution.lowerPair(big(std::ssize(pairs) - 1))));
    }
    return {side, tableRowsFor(solution, side), squares};
}

Exercises Exercises::ofLevel(const Variant& variant, const Solution& solution, WorksheetLevel level,
                             int version, const std::vector<Beam>& beams)
{
    const int side = std::array{8, 14, 19}.at(static_cast<std::size_t>(level));
    Exercises exercises{side};
    if (level == WorksheetLevel::Easy) {
        exercises.positions = drawPositions(variant, solution, 3, side, version);
        exercises.questions = {mirrorQuestion(solution, side), columnQuestion(variant, solution, side)};
        return exercises;
    }
    // The hard level's table and positions go past its board, so they need the pattern.
    const bool hard = level == WorksheetLevel::Hard;
    const int reach = hard ? 30 : side;
    exercises.tableRows = tableRowsFor(solution, reach);
    exercises.positions = drawPositions(variant, solution, hard ? side : 5, reach, version);
    if (exercises.tableRows == 0) {
        exercises.questions = {mirrorQuestion(solution, side), columnQuestion(variant, solution, side)};
        return exercises;
    }
    const Question differences = differenceQuestion(variant, tablePairs(solution, exercises.tableRows));
    exercises.questions = {columnQuestion(variant, solution, side), differences};
    exercises.questions.insert(hard ? exercises.questions.end() : exercises.questions.begin(),
                               hard ? ratioQuestion(variant, beams) : mirrorQuestion(solution, side));
    return exercises;
}

} // namespace wythoff
