#include "queen/solver/proof/GuessData.h"

#include "queen/solver/cold/BeamEstimate.h"
#include "queen/solver/cold/ColumnScan.h"
#include "queen/solver/grundy/GrundyTable.h"
#include "queen/solver/grundy/ValueScan.h"

#include <algorithm>

namespace wythoff {

namespace {

/// Each is just past a Fibonacci number, so that its last digit is of use.
const std::vector<std::int64_t> scannedSides{1'600, 30'000, 200'000};
constexpr std::int64_t mostTableCells = 300'000;

std::optional<std::vector<Cell>> cellsOfBox(const Solution& solution, std::int64_t side)
{
    std::vector<Cell> cells;
    const std::int64_t strip = side <= usualBeamSide ? 64 : 1 << 16;
    for (std::int64_t left = 0; left < side; left += strip) {
        for (const Square& square : solution.coldIn(
                 {Cell{left, 0}.square(), Cell{std::min(left + strip, side) - 1, side - 1}.square()}))
            cells.push_back(toCell(square));
        if (std::ssize(cells) > std::max(mostTableCells, side))
            return std::nullopt;
    }
    return cells;
}

/// The slides and leaps that a formula seems to allow far from the corner, if the rook's are among them.
std::optional<Movement> movementFarOut(const Formula& formula)
{
    constexpr int longestStep = 24;
    constexpr int seenSide = 150;
    const auto holds = [&](Step move) { return formula.at({50'003, 70'001}, move).holds; };
    Movement movement = Movement::rook();
    const auto isKnown = [&](Step move) {
        return movement.allows({seenSide, seenSide}, {seenSide - move.dx, seenSide - move.dy});
    };
    for (int dy = 1; dy <= longestStep; ++dy) {
        for (int dx = 1; dx <= dy; ++dx) {
            int times = 1;
            while (times <= seenSide && holds({dx * times, dy * times}))
                ++times;
            if (times > 1 && !isKnown({dx, dy}))
                times > seenSide ? movement.addSlide({dx, dy}) : movement.addLeap({dx, dy});
        }
    }
    for (int move = 1; move < seenSide * seenSide; ++move) {
        if (const Step step{move / seenSide, move % seenSide}; holds(step) != isKnown(step))
            return std::nullopt;
    }
    return movement;
}

} // namespace

GuessData coldSquareData(const Rules& rules, const Method& method)
{
    const auto solved = [solve = method.solve](std::int64_t side, Progress& progress) {
        return cellsOfBox(*solve(big(side - 1), progress), side);
    };
    if (method.kind != Method::Kind::Table)
        return {scannedSides, solved};
    std::vector<std::int64_t> sides{128, 1024};
    const FormulaMoves* formula = rules.movement.formula();
    const std::optional<Movement> far =
        formula != nullptr ? movementFarOut(formula->formula()) : std::nullopt;
    if (!far && !method.isSlow)
        sides.push_back(usualBeamSide);
    if (!far)
        return {sides, solved};

    // The table gives the corner, where the conditions on x and y matter, and the scan goes on from there.
    sides.insert(sides.end(), scannedSides.begin() + 1, scannedSides.end());
    return {sides, [solved, far = Rules{*far}](std::int64_t side, Progress& progress) {
                constexpr int cornerSide = 512;
                if (side <= std::int64_t{2} * cornerSide)
                    return solved(side, progress);
                const std::optional<std::vector<Cell>> corner = solved(cornerSide, progress);
                return corner ? std::optional(scanOnFrom(*corner, far, side, progress)) : std::nullopt;
            }};
}

GuessData grundyValueData(const Movement& movement, int value)
{
    if (movement == Movement::queen())
        return {{200'000, 2'200'000}, [value](std::int64_t side, Progress& progress) {
                    std::vector<Cell> cells;
                    for (const std::uint32_t y : rowsOfGrundyValue(value, side - 1, progress))
                        cells.push_back({std::ssize(cells), y});
                    return std::optional(cells);
                }};
    return {{128, grundySide(movement, windowLimits)},
            [movement, value](std::int64_t side, Progress& progress) {
                const int edge = static_cast<int>(side);
                return std::optional(GrundyTable(movement, edge, edge, progress).squaresWith(value));
            }};
}

} // namespace wythoff
