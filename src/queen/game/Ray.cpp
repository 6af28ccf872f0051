#include "queen/game/Ray.h"

#include <algorithm>
#include <set>
#include <stdexcept>

namespace wythoff {

std::optional<BigInt> Ray::indexOf(const Square& square) const
{
    BigInt index = 0;
    if (step.dx != 0)
        index = (first.x - square.x) / step.dx;
    else if (step.dy != 0)
        index = (first.y - square.y) / step.dy;
    if (index < 0 || index >= count || !(at(index) == square))
        return std::nullopt;
    return index;
}

Ray Ray::slice(const BigInt& begin, const BigInt& end) const
{
    const BigInt length = std::min(end, count) - begin;
    return {at(begin), step, length > 0 ? length : BigInt(0)};
}

Ray Ray::within(const Region& region) const
{
    BigInt begin = 0;
    BigInt end = count;
    const auto narrow = [&](const BigInt& start, int stride, const BigInt& low, const BigInt& high) {
        if (stride != 0) {
            begin = std::max(begin, ceilDiv(start - high, stride));
            end = std::min<BigInt>(end, floorDiv(start - low, stride) + 1);
        } else if (start < low || start > high) {
            end = 0;
        }
    };
    narrow(first.x, step.dx, region.low.x, region.high.x);
    narrow(first.y, step.dy, region.low.y, region.high.y);
    return slice(begin, end);
}

BigInt squareCount(const Rays& rays)
{
    BigInt total = 0;
    for (const Ray& ray : rays)
        total += ray.count;
    return total;
}

Square squareAt(const Rays& rays, BigInt index)
{
    for (const Ray& ray : rays) {
        if (index < ray.count)
            return ray.at(index);
        index -= ray.count;
    }
    throw std::out_of_range("no such option");
}

void removeRun(Rays& rays, const Square& first, int length)
{
    for (auto ray = rays.begin(); ray != rays.end(); ++ray) {
        if (const std::optional<BigInt> index = ray->indexOf(first)) {
            const Ray tail = ray->slice(*index + length, ray->count);
            ray->count = *index;
            rays.insert(ray + 1, tail);
            std::erase_if(rays, [](const Ray& each) { return each.count == 0; });
            return;
        }
    }
}

Rays raysWithout(const Rays& rays, const std::vector<Square>& squares)
{
    Rays pieces;
    for (const Ray& ray : rays) {
        std::set<BigInt> cuts{ray.count};
        for (const Square& square : squares)
            cuts.insert(ray.indexOf(square).value_or(ray.count));
        for (BigInt begin = 0; const BigInt& cut : cuts) {
            if (cut > begin)
                pieces.push_back(ray.slice(begin, cut));
            begin = cut + 1;
        }
    }
    return pieces;
}

} // namespace wythoff
