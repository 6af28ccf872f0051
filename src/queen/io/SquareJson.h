#pragma once

#include "common/files/JsonField.h"
#include "queen/solver/Method.h"

#include <QJsonArray>

namespace wythoff {

Square readSquare(const JsonField& json, int mostDigits = windowLimits.formulaDigits);
std::vector<Square> readSquares(const JsonField& json, int most);
QJsonArray toJson(const Square& square);
QJsonArray toJson(const std::vector<Square>& squares);

} // namespace wythoff
