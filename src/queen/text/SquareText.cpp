#include "queen/text/SquareText.h"

#include <QCoreApplication>
#include <climits>

namespace wythoff {

QString fullText(const Square& square)
{
    return u'(' + fullText(square.x) + ", " + fullText(square.y) + u')';
}

QString shortText(const Square& square)
{
    // The space must not let a line break inside the brackets.
    return leftToRight(u'(' + shortDigits(square.x) + ",\u00a0" + shortDigits(square.y) + u')');
}

QString alternativesText(const std::vector<Square>& squares)
{
    return alternativesText(squares, static_cast<int>(squares.size()));
}

QString alternativesText(const std::vector<Square>& squares, const BigInt& count)
{
    const int listed = count > mostAlternatives ? mostAlternatives - 1 : static_cast<int>(toMachine(count));
    QStringList items;
    for (int i = 0; i < listed; ++i)
        items << shortText(squares[i]);
    if (count > INT_MAX)
        items << QCoreApplication::translate("List", "%1 more").arg(shortText(BigInt(count - listed)));
    else if (listed < count)
        items << QCoreApplication::translate("List", "%n more", nullptr,
                                             static_cast<int>(toMachine(count)) - listed);
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    //: Stands between the items of a list.
    const QString separator = QCoreApplication::translate("List", ", ");
    return QCoreApplication::translate("List", "%1 or %2").arg(items.join(separator), last);
}

} // namespace wythoff
