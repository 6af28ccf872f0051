#include "queen/game/FormulaMoves.h"

#include "queen/game/automata/Comparisons.h"
#include "queen/game/automata/MoveTargets.h"

#include <algorithm>

namespace wythoff {
namespace {

constexpr int quickSide = 512;
constexpr int shortRun = 24;

/// Sets the bit of each j from `first` to `last` that is allowed. `holds` is asked only where interval
/// arithmetic cannot tell.
template <typename Holds>
void markAllowed(const Formula& formula, Cell from, int i, int first, int last, const Holds& holds,
                 std::vector<std::uint64_t>& bits)
{
    const std::array<Formula::Interval, 4> ranges{
        {{i, i}, {first, last}, {from.x, from.x}, {from.y, from.y}}};
    const bool isShort = last - first < shortRun;
    if (!isShort && formula.failsThroughout(ranges))
        return;
    if (isShort || (formula.holdsThroughout(ranges) && !formula.mayFault(ranges))) {
        for (int j = first; j <= last; ++j)
            bits[j / 64] |= static_cast<std::uint64_t>(!isShort || holds(j)) << j % 64;
        return;
    }
    const int middle = first == 0 ? 0 : (first + last) / 2; // Many rules treat j = 0 apart.
    markAllowed(formula, from, i, first, middle, holds, bits);
    markAllowed(formula, from, i, middle + 1, last, holds, bits);
}

template <typename Holds>
BitLine lineWhere(const Formula& formula, Cell from, int i, const Holds& holds)
{
    std::vector<std::uint64_t> dense(from.y / 64 + 1);
    markAllowed(formula, from, i, i == 0 ? 1 : 0, static_cast<int>(from.y), holds, dense);
    return BitLine::of(dense);
}

/// Visits each j from `first` to `last` that interval arithmetic does not rule out, until one is taken.
template <typename Takes>
bool anyPossible(const Formula& formula, Cell from, int i, int first, int last, const Takes& takes)
{
    if (last - first < shortRun) {
        while (first <= last && !takes(first))
            ++first;
        return first <= last;
    }
    if (formula.failsThroughout({{{i, i}, {first, last}, {from.x, from.x}, {from.y, from.y}}}))
        return false;
    const int middle = first == 0 ? 0 : (first + last) / 2;
    return anyPossible(formula, from, i, first, middle, takes) ||
           anyPossible(formula, from, i, middle + 1, last, takes);
}

std::uint64_t reversedBits(std::uint64_t word)
{
    std::uint64_t mask = ~std::uint64_t{0};
    for (int width = 32; width > 0; width /= 2) {
        mask ^= mask << width;
        word = (word >> width & mask) | (word & mask) << width;
    }
    return word;
}

/// Sets the rows top − j of the column, for each j of the line up to `top`.
void setRowsBelow(std::int64_t top, const BitLine& line, std::span<std::uint64_t> column)
{
    for (const std::pair<int, std::uint64_t>& word : line.words) {
        const std::int64_t highest = top - std::int64_t{64} * word.first;
        if (highest < 0)
            return;
        const std::uint64_t bits = reversedBits(word.second);
        const std::int64_t spare = 63 - highest % 64;
        column[highest / 64] |= bits >> spare;
        if (highest >= 64 && spare > 0)
            column[highest / 64 - 1] |= bits << (64 - spare);
    }
}

} // namespace

FormulaMoves::FormulaMoves(Formula formula, Refuse refuse)
    : m_formula(std::move(formula)), m_refuse(std::move(refuse)), m_usesSquare(m_formula.usesSquare())
{
    Progress progress;
    if (!m_usesSquare)
        bitmap(checkedSide, progress);
    for (int square = 0; m_usesSquare && square < checkedSide * checkedSide; ++square) {
        const int height = square % checkedSide + 1;
        for (int move = 1; move < (square / checkedSide + 1) * height; ++move)
            decide({square / checkedSide, height - 1}, {move / height, move % height});
    }
}

bool FormulaMoves::decide(Cell from, Step move) const
{
    const Formula::Verdict verdict = m_formula.at(from, move);
    if (verdict.fault != Formula::Fault::None)
        m_refuse({verdict.fault, from, move});
    return verdict.holds;
}

std::shared_ptr<const FormulaMoves::Bitmap> FormulaMoves::bitmap(int least, Progress& progress) const
{
    std::shared_ptr<const Bitmap> found = cachedBitmap(least, progress);
    if (found->failure && std::max(found->failure->square.x, found->failure->square.y) < least)
        m_refuse(*found->failure);
    return found;
}

std::shared_ptr<const FormulaMoves::Bitmap> FormulaMoves::cachedBitmap(int least, Progress& progress) const
{
    std::unique_lock lock(m_mutex);
    if (m_bitmap->side >= least)
        return m_bitmap;
    lock.unlock(); // The window must not wait for a larger one that a solver is making.
    Bitmap made{static_cast<int>(std::bit_ceil(static_cast<unsigned>(least)))};
    for (int i = 0; i < made.side; ++i) {
        progress.checkpoint();
        BitLine line = lineWhere(m_formula, {i, made.side - 1}, i, [&](int j) {
            const Formula::Verdict verdict = m_formula.at({i, j}, {i, j});
            if (verdict.fault != Formula::Fault::None &&
                (!made.failure || std::max(i, j) < std::max(made.failure->move.dx, made.failure->move.dy)))
                made.failure = {verdict.fault, {i, j}, {i, j}};
            return verdict.holds;
        });
        if (line.count > 0)
            made.lines.emplace_back(i, std::move(line));
    }
    lock.lock();
    if (m_bitmap->side < made.side)
        m_bitmap = std::make_shared<const Bitmap>(std::move(made));
    return m_bitmap;
}

void FormulaMoves::forEachLine(Cell from, const std::function<bool(int, const BitLine&)>& visit) const
{
    if (std::min(from.x, from.y) < 0 || std::max(from.x, from.y) >= side)
        return;
    if (m_usesSquare) {
        for (int i = 0; i <= from.x; ++i) {
            const BitLine line = lineWhere(m_formula, from, i, [&](int j) {
                return m_formula.at(from, {i, j}).holds;
            });
            if (line.count > 0 && !visit(i, line))
                return;
        }
        return;
    }
    Progress progress;
    const std::shared_ptr<const Bitmap> moves =
        cachedBitmap(static_cast<int>(std::max(from.x, from.y)) + 1, progress);
    for (const std::pair<int, BitLine>& line : moves->lines) {
        if (line.first > from.x || (line.second.least() <= from.y && !visit(line.first, line.second)))
            return;
    }
}

const Automaton* FormulaMoves::farMoves() const
{
    std::call_once(m_triedFarMoves, [this] {
        const PlaceValues& binary = PlaceValues::binary();
        Budget budget;
        try {
            if (const std::optional<Alternatives> moves = m_formula.linear())
                m_farMoves =
                    std::make_shared<Automaton>(restricted(allMoves(binary, budget), *moves, binary, budget));
        } catch (const PastLimit&) {
            m_farMoves = nullptr;
        }
    });
    return m_farMoves.get();
}

// Well within the table, the automaton is already the quicker.
bool FormulaMoves::isFar(const Square& from) const
{
    return from.smaller() >= 0 && from.larger() >= quickSide &&
           digitCount(from.larger()) < PlaceValues::mostDigits && isEndless();
}

bool FormulaMoves::allows(const Square& from, const Square& to) const
{
    if (isFar(from))
        return options(from).contains(to);
    if (from.larger() >= side || from == to)
        return false;
    return m_formula
        .at(toCell(from),
            {static_cast<int>(toMachine(from.x - to.x)), static_cast<int>(toMachine(from.y - to.y))})
        .holds;
}

bool FormulaMoves::hasOption(const Square& from) const
{
    if (isFar(from))
        return MoveTargets::anyExist(*farMoves(), PlaceValues::binary(), from);
    if (from.smaller() < 0 || from.larger() >= side)
        return false;
    const Cell cell = toCell(from);
    bool found = false;
    if (!m_usesSquare && hasOptionsAtHand(from)) {
        forEachLine(cell, [&](int, const BitLine&) {
            found = true;
            return false;
        });
        return found;
    }
    for (int i = 0; i <= cell.x && !found; ++i)
        found = anyPossible(m_formula, cell, i, i == 0 ? 1 : 0, static_cast<int>(cell.y), [&](int j) {
            return m_formula.at(cell, {i, j}).holds;
        });
    return found;
}

bool FormulaMoves::hasOptionsAtHand(const Square& from) const
{
    if (m_usesSquare || isFar(from))
        return true;
    const std::scoped_lock lock(m_mutex);
    return from.larger() < std::max(quickSide, m_bitmap->side) || from.larger() >= side;
}

SquareSet FormulaMoves::options(const Square& from) const
{
    if (!isFar(from) && (from.smaller() < 0 || from.larger() >= side))
        return {};
    std::unique_lock lock(m_mutex);
    if (m_lastOptions && m_lastOptions->first == from)
        return m_lastOptions->second;
    lock.unlock();
    const SquareSet options =
        isFar(from) ? SquareSet(std::make_shared<MoveTargets>(*farMoves(), PlaceValues::binary(), from))
                    : SquareSet(optionGrid(toCell(from)));
    lock.lock();
    return m_lastOptions.emplace(from, options).second;
}

SquareSet::Grid FormulaMoves::optionGrid(Cell from) const
{
    SquareSet::Grid grid(from);
    forEachLine(from, [&](int i, const BitLine& line) {
        setRowsBelow(from.y, line, grid.column(from.x - i));
        return true;
    });
    return grid;
}

void FormulaMoves::forEachOption(Cell from, const std::function<void(Cell)>& visit) const
{
    forEachLine(from, [&](int i, const BitLine& line) {
        line.forEach(from.y, [&](int j) { visit({from.x - i, from.y - j}); });
        return true;
    });
}

} // namespace wythoff
