#include "queen/io/SquareJson.h"

#include "common/text/NumberText.h"

namespace wythoff {

Square readSquare(const JsonField& json, int mostDigits)
{
    if (json.value().toArray().size() != 2)
        json.expect(JsonField::tr("a square, such as [\"3\", \"5\"]"));
    const std::vector<JsonField> piles = json.items(2);
    return {piles[0].number(mostDigits), piles[1].number(mostDigits)};
}

std::vector<Square> readSquares(const JsonField& json, int most)
{
    std::vector<Square> result;
    for (const JsonField& item : json.items(most))
        result.push_back(readSquare(item));
    return result;
}

QJsonArray toJson(const Square& square)
{
    return {fullText(square.x), fullText(square.y)};
}

QJsonArray toJson(const std::vector<Square>& squares)
{
    QJsonArray array;
    for (const Square& square : squares)
        array.append(toJson(square));
    return array;
}

} // namespace wythoff
