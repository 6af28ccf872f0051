#include "queen/game/automata/PlaceValues.h"

#include <algorithm>

namespace wythoff {

PlaceValues::PlaceValues(int a, int b) : m_a(a), m_b(b), m_places{1, radix()}
{
    for (const BigInt end = powerOfTen(mostDigits); m_places.back() <= end;)
        m_places.emplace_back(BigInt(a * m_places.back() + b * m_places[m_places.size() - 2]));
}

const std::vector<PlaceValues>& PlaceValues::all()
{
    static const std::vector<PlaceValues> systems{{2, 0}, {1, 1}, {2, 1}, {2, 2}, {3, 1}, {3, 2}};
    return systems;
}

int PlaceValues::lengthOf(const BigInt& number) const
{
    return static_cast<int>(std::upper_bound(m_places.begin(), m_places.end(), number) - m_places.begin());
}

std::vector<int> PlaceValues::digits(BigInt number, int length) const
{
    std::vector<int> digits(length);
    for (int index = 0; index < length; ++index) {
        for (const BigInt& worth = place(length - 1 - index); number >= worth; number -= worth)
            ++digits[index];
    }
    return digits;
}

std::vector<int> PlaceValues::wordOf(const Square& square) const
{
    const int length = lengthOf(square.larger());
    std::vector<int> word = digits(square.x, length);
    const std::vector<int> ofY = digits(square.y, length);
    for (int index = 0; index < length; ++index)
        word[index] = word[index] * radix() + ofY[index];
    return word;
}

Square PlaceValues::squareOf(const std::vector<int>& word) const
{
    Square square{0, 0};
    int index = static_cast<int>(word.size());
    for (const int letter : word) {
        square.x += place(--index) * (letter / radix());
        square.y += place(index) * (letter % radix());
    }
    return square;
}

} // namespace wythoff
