#include "queen/game/FormulaMoves.h"

#include <algorithm>

namespace wythoff {
namespace {

template <typename Holds>
BitLine lineWhere(int first, int last, Holds holds)
{
    std::vector<std::uint64_t> dense(last / 64 + 1);
    for (int j = first; j <= last; ++j)
        dense[j / 64] |= static_cast<std::uint64_t>(holds(j)) << j % 64;
    return BitLine::of(dense);
}

/// As few rays as a greedy search finds, so that a periodic rule does not need one for each square.
void addRaysDown(Cell top, const BitLine& line, Rays& rays)
{
    constexpr std::size_t mostStrides = 16;
    std::vector<int> members;
    line.forEach(top.y, [&](int j) { members.push_back(j); });
    std::vector<char> isLeft(members.size() > 2 ? members.back() + 1 : 0);
    for (const int j : members) {
        if (isLeft.empty())
            rays.push_back({Cell{top.x, top.y - j}.square(), {}, 1});
        else
            isLeft[j] = 1;
    }
    for (std::size_t index = 0; index < members.size() && !isLeft.empty(); ++index) {
        const int first = members[index];
        int count = isLeft[first] != 0 ? 1 : 0;
        int best = 0;
        for (std::size_t next = index + 1;
             count > 0 && next < std::min(members.size(), index + 1 + mostStrides); ++next) {
            const int stride = members[next] - first;
            int length = 1;
            while (first + count * stride <= members.back() && first + length * stride <= members.back() &&
                   isLeft[first + length * stride] != 0)
                ++length;
            if (length > count)
                std::tie(count, best) = std::pair(length, stride);
        }
        for (int step = 0; step < count; ++step)
            isLeft[first + step * best] = 0;
        if (count > 0)
            rays.push_back({Cell{top.x, top.y - first}.square(), {0, best}, count});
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

std::shared_ptr<const FormulaMoves::Bitmap> FormulaMoves::bitmap(int side, Progress& progress) const
{
    std::shared_ptr<const Bitmap> found = cachedBitmap(side, progress);
    if (found->failure && std::max(found->failure->square.x, found->failure->square.y) < side)
        m_refuse(*found->failure);
    return found;
}

std::shared_ptr<const FormulaMoves::Bitmap> FormulaMoves::cachedBitmap(int side, Progress& progress) const
{
    std::unique_lock lock(m_mutex);
    if (m_bitmap->side >= side)
        return m_bitmap;
    lock.unlock(); // The window must not wait for a larger one that a solver is making.
    Bitmap made{static_cast<int>(std::bit_ceil(static_cast<unsigned>(side)))};
    for (int i = 0; i < made.side; ++i) {
        progress.checkpoint();
        BitLine line = lineWhere(i == 0 ? 1 : 0, made.side - 1, [&](int j) {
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
    if (std::min(from.x, from.y) < 0 || std::max(from.x, from.y) >= side())
        return;
    if (m_usesSquare) {
        for (int i = 0; i <= from.x; ++i) {
            const BitLine line = lineWhere(i == 0 ? 1 : 0, static_cast<int>(from.y), [&](int j) {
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

bool FormulaMoves::allows(const Square& from, const Square& to) const
{
    if (from.larger() >= side() || from == to)
        return false;
    return m_formula
        .at(toCell(from),
            {static_cast<int>(toMachine(from.x - to.x)), static_cast<int>(toMachine(from.y - to.y))})
        .holds;
}

bool FormulaMoves::hasOption(const Square& from) const
{
    bool found = false;
    if (from.larger() < side())
        forEachLine(toCell(from), [&](int, const BitLine&) {
            found = true;
            return false;
        });
    return found;
}

Rays FormulaMoves::options(const Square& from) const
{
    Rays rays;
    const Cell top{clampToMachine(from.x, -1, side()), clampToMachine(from.y, -1, side())};
    forEachLine(top, [&](int i, const BitLine& line) {
        addRaysDown({top.x - i, top.y}, line, rays);
        return true;
    });
    return rays;
}

void FormulaMoves::forEachOption(Cell from, const std::function<void(Cell)>& visit) const
{
    forEachLine(from, [&](int i, const BitLine& line) {
        line.forEach(from.y, [&](int j) { visit({from.x - i, from.y - j}); });
        return true;
    });
}

} // namespace wythoff
