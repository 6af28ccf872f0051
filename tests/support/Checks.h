#pragma once

#include "common/text/InputError.h"
#include "queen/families/Catalogue.h"
#include "queen/families/Variant.h"
#include "queen/solver/Judge.h"
#include "queen/text/SquareText.h"
#include "support/NaiveGame.h"

#include <QTest>

namespace wythoff {

// Found by QCOMPARE.
inline char* toString(const Square& square)
{
    return qstrdup(fullText(square).toUtf8());
}

inline naive::Point pointOf(const Square& square)
{
    return {static_cast<int>(toMachine(square.x)), static_cast<int>(toMachine(square.y))};
}

inline std::vector<naive::Point> pointsOf(const std::vector<Move>& moves)
{
    std::vector<naive::Point> points;
    points.reserve(moves.size());
    for (const Move& move : moves)
        points.push_back(pointOf(move.to));
    return points;
}

inline SolutionPtr solved(const QString& rule, const BigInt& bound, bool misere = false)
{
    Progress progress;
    return Variant::parse(rule, misere).method().solve(bound, progress);
}

/// The message, or nothing if the action was not refused.
template <typename Action>
QString refusalOf(Action action)
{
    try {
        action();
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

/// A row "rule" for each family, with its first arguments.
inline void addRowPerFamily()
{
    QTest::addColumn<QString>("rule");
    for (const Family& family : catalogue())
        QTest::newRow(family.name) << Variant::initial(family).name();
}

} // namespace wythoff
