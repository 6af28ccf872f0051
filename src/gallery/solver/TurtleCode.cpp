#include "gallery/solver/TurtleCode.h"

namespace wythoff::gallery {

unsigned turtleValue(const std::vector<bool>& heads)
{
    unsigned value = 0;
    for (unsigned place = 0; place < heads.size(); ++place)
        value ^= heads[place] ? turtleValue(place) : 0;
    return value;
}

std::vector<std::vector<int>> correctionsOf(const std::vector<bool>& heads, int most)
{
    const int size = static_cast<int>(heads.size());
    const unsigned value = turtleValue(heads);
    std::vector<std::vector<int>> sets;
    // The other coins leave no choice for the last.
    const auto complete = [&](std::vector<int> coins) {
        unsigned rest = value;
        for (const int coin : coins)
            rest ^= turtleValue(coin);
        const int last = static_cast<int>(rest / 2);
        if (last < size && turtleValue(last) == rest && (coins.empty() || last > coins.back())) {
            coins.push_back(last);
            sets.push_back(std::move(coins));
        }
    };
    complete({});
    for (int first = 0; first < size && most >= 2; ++first)
        complete({first});
    for (int first = 0; first < size && most >= 3; ++first) {
        for (int second = first + 1; second < size; ++second)
            complete({first, second});
    }
    return sets;
}

} // namespace wythoff::gallery
