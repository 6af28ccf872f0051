#pragma once

#include "common/files/JsonField.h"
#include "queen/game/Square.h"

namespace wythoff {

/// A JsonField that also reads squares, within the window's limits.
class JsonValue : public JsonField {
    Q_DECLARE_TR_FUNCTIONS(JsonValue)

public:
    explicit JsonValue(JsonField field) : JsonField(std::move(field)) {}
    static JsonValue parse(const QByteArray& bytes, qsizetype largest = largestDocument)
    {
        return JsonValue(JsonField::parse(bytes, largest));
    }

    JsonValue operator[](const char* key) const { return JsonValue(JsonField::operator[](key)); }
    std::vector<JsonValue> items(int most) const;
    using JsonField::number;
    BigInt number() const;
    Square square() const;
    Square square(int mostDigits) const;
    std::vector<Square> squares(int most) const;
};

QJsonArray toJson(const Square& square);
QJsonArray toJson(const std::vector<Square>& squares);

} // namespace wythoff
