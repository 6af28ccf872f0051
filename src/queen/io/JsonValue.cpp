#include "queen/io/JsonValue.h"

#include "common/text/NumberText.h"
#include "queen/solver/Method.h"

namespace wythoff {

std::vector<JsonValue> JsonValue::items(int most) const
{
    std::vector<JsonField> fields = JsonField::items(most);
    return {std::make_move_iterator(fields.begin()), std::make_move_iterator(fields.end())};
}

BigInt JsonValue::number() const
{
    return JsonField::number(windowLimits.formulaDigits);
}

Square JsonValue::square() const
{
    return square(windowLimits.formulaDigits);
}

Square JsonValue::square(int mostDigits) const
{
    if (itemCount() != 2)
        expect(tr("a square, such as [\"3\", \"5\"]"));
    const std::vector<JsonValue> piles = items(2);
    return {piles[0].number(mostDigits), piles[1].number(mostDigits)};
}

std::vector<Square> JsonValue::squares(int most) const
{
    std::vector<Square> result;
    for (const JsonValue& item : items(most))
        result.push_back(item.square());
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
