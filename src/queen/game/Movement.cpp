#include "queen/game/Movement.h"

#include <algorithm>

namespace wythoff {
namespace {

bool takes(const Direction& direction, const BigInt& dx, const BigInt& dy)
{
    const Step step = direction.step;
    // Constant along a line, so one big product serves all the lines of a wide band.
    const BigInt cross = dx * step.dy - dy * step.dx;
    if (!cross.fits_sint_p())
        return false;
    return std::any_of(direction.firsts.begin(), direction.firsts.end(), [&](Step first) {
        if (step.isZero())
            return dx == first.dx && dy == first.dy;
        if (cross != first.dx * step.dy - first.dy * step.dx || dx < first.dx || dy < first.dy)
            return false;
        return step.dx != 0 ? floorMod(dx - first.dx, step.dx) == 0 : floorMod(dy - first.dy, step.dy) == 0;
    });
}

} // namespace

Movement Movement::rook()
{
    return Movement().addSlide({1, 0});
}

Movement Movement::queen()
{
    return rook().addSlide({1, 1});
}

Movement Movement::of(std::shared_ptr<const FormulaMoves> formula)
{
    Movement movement;
    movement.m_formula = std::move(formula);
    return movement;
}

void Movement::addOneLine(Step first, Step step)
{
    auto direction = std::find_if(m_directions.begin(), m_directions.end(),
                                  [&](const Direction& each) { return each.step == step; });
    if (direction == m_directions.end())
        direction = m_directions.insert(direction, Direction{step, {}});
    direction->firsts.push_back(first);
}

Movement& Movement::addLine(Step first, Step step)
{
    addOneLine(first, step);
    if (first.dx != first.dy || step.dx != step.dy)
        addOneLine(first.mirrored(), step.mirrored());
    return *this;
}

Movement& Movement::addBand(int width, int least)
{
    for (int gap = 0; gap < width; ++gap)
        addLine({least + gap, least}, {1, 1});
    return *this;
}

Movement& Movement::addUnequalLeap(Step leap)
{
    m_unequalLeap = leap;
    return *this;
}

Movement& Movement::addSweep(int gap)
{
    m_sweepGap = gap;
    return *this;
}

Movement& Movement::removeCorner(Step size)
{
    m_missingCorner = size.dx > 0 && size.dy > 0 ? size : Step{};
    return *this;
}

std::string Movement::condition() const
{
    if (m_formula)
        return m_formula->formula().text();
    const auto number = [](int value) { return '(' + std::to_string(value) + ')'; };
    const auto leap = [&](Step step) { return "i == " + number(step.dx) + " and j == " + number(step.dy); };
    const auto line = [&](Step first, Step step) {
        const std::string across = "(i - " + number(first.dx) + ')';
        const std::string down = "(j - " + number(first.dy) + ')';
        const std::string& along = step.dx > 0 ? across : down;
        return across + " * " + number(step.dy) + " == " + down + " * " + number(step.dx) + " and " + along +
               " >= 0 and " + along + " % " + number(step.dx > 0 ? step.dx : step.dy) + " == 0";
    };
    std::string text = "0 > 0";
    for (const Direction& direction : m_directions) {
        for (const Step first : direction.firsts)
            text += " or " + (direction.step.isZero() ? leap(first) : line(first, direction.step));
    }
    if (m_unequalLeap)
        text += " or x < y and " + leap(*m_unequalLeap) + " or x > y and " + leap(m_unequalLeap->mirrored());
    if (m_sweepGap)
        text += " or i == x and j == y and x > 0 and y > 0 and abs(x - y) == " + number(*m_sweepGap);
    return m_missingCorner.isZero() ? text
                                    : '(' + text + ") and (x - i >= " + number(m_missingCorner.dx) +
                                          " or y - j >= " + number(m_missingCorner.dy) + ')';
}

BigInt Movement::lengthFrom(const Square& first, Step step) const
{
    if (step.isZero())
        return 1;
    // Squares before x drops below `left` or y below `bottom`; the first of them has done neither.
    const auto stepsAbove = [&](int left, int bottom) -> BigInt {
        if (first.x < left || first.y < bottom)
            return 0;
        if (step.dx == 0)
            return (first.y - bottom) / step.dy + 1;
        if (step.dy == 0)
            return (first.x - left) / step.dx + 1;
        return std::min<BigInt>((first.x - left) / step.dx, (first.y - bottom) / step.dy) + 1;
    };
    if (m_missingCorner.isZero())
        return stepsAbove(0, 0);
    return std::max(stepsAbove(m_missingCorner.dx, 0), stepsAbove(0, m_missingCorner.dy));
}

SquareSet Movement::options(const Square& from) const
{
    if (m_formula)
        return m_formula->options(from);
    Rays rays;
    for (const Direction& direction : m_directions) {
        for (const Step step : direction.firsts) {
            const Square first{from.x - step.dx, from.y - step.dy};
            if (onBoard(first))
                rays.push_back({first, direction.step, lengthFrom(first, direction.step)});
        }
    }
    forEachSpecialOption(from.x, from.y, [&](const BigInt& x, const BigInt& y) {
        rays.push_back({{x, y}, {}, 1});
    });
    return rays;
}

bool Movement::allows(const Square& from, const Square& to) const
{
    if (!onBoard(to) || to.x > from.x || to.y > from.y)
        return false;
    if (m_formula)
        return m_formula->allows(from, to);
    const BigInt dx = from.x - to.x;
    const BigInt dy = from.y - to.y;
    bool found = std::any_of(m_directions.begin(), m_directions.end(),
                             [&](const Direction& direction) { return takes(direction, dx, dy); });
    forEachSpecialOption(from.x, from.y,
                         [&](const BigInt& x, const BigInt& y) { found |= x == to.x && y == to.y; });
    return found;
}

bool Movement::hasOption(const Square& from) const
{
    if (m_formula)
        return m_formula->hasOption(from);
    constexpr std::int64_t farAway = 1 << 30;
    const Cell near{clampToMachine(from.x, 0, farAway), clampToMachine(from.y, 0, farAway)};
    bool found = false;
    for (const Direction& direction : m_directions) {
        found = found || std::any_of(direction.firsts.begin(), direction.firsts.end(), [&](Step first) {
                    return onBoard(near.x - first.dx, near.y - first.dy);
                });
    }
    forEachSpecialOption(from.x, from.y, [&](const BigInt&, const BigInt&) { found = true; });
    return found;
}

} // namespace wythoff
