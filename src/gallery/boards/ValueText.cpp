#include "gallery/boards/ValueText.h"

#include "common/text/InputError.h"
#include "gallery/boards/ValueSpelling.h"
#include "gallery/values/ValueReader.h"

#include <QRegularExpression>

namespace wythoff::gallery {
namespace {

QString refusalOf(const NotationError& error, const QString& text)
{
    using enum NotationError::Cause;
    const auto offset = static_cast<qsizetype>(error.offset);
    const QString place = quoted(text.mid(offset, 12));
    switch (error.cause) {
    case Unfinished:
        return text.trimmed().isEmpty()
                   ? ValueText::tr("The value is missing.")
                   : ValueText::tr("The value ends too soon: a part or a closing bracket is missing.");
    case EqualBars:
        return ValueText::tr("At %1 it is not clear which bar is the outer one. Double it, or add braces.")
            .arg(place);
    case NoBar:
        return ValueText::tr(
                   "The braces that end at character %1 need a bar between the moves of Left and Right.")
            .arg(offset + 1);
    case NotDyadic:
        return ValueText::tr(
                   "The fraction at %1 is not allowed: a value has only halves, quarters, eighths and so on.")
            .arg(place);
    case Count:
        return ValueText::tr(
                   "The number at %1 does not fit: after ^, v or * it must be a whole number up to %2.")
            .arg(place, QString::number(ValueReader::largestCount));
    case NoMultiple:
        return ValueText::tr(
                   "The product at %1 is not allowed: a game can only be taken a whole number of times.")
            .arg(place);
    case StarOrTimes:
        return ValueText::tr("At %1 it is not clear whether the star means “times”. Write a product as "
                             "2*(-1), and a difference as 2* - 1.")
            .arg(place);
    case Unexpected:
        break;
    }
    return ValueText::tr("Character number %1 was not expected, at %2.")
        .arg(QString::number(offset + 1), place);
}

/// Without what lies inside more than that many braces.
QString foldedTo(int deepest, const QString& text)
{
    QString folded;
    int depth = 0;
    for (const QChar character : text) {
        depth -= character == u'}' ? 1 : 0;
        if (depth <= deepest)
            folded += character;
        if (character == u'{' && depth++ == deepest)
            folded += u'…';
    }
    return folded;
}

} // namespace

std::vector<TypedGame> ValueText::terms(ValueTable& table, const QString& text)
{
    const QString plain = withoutBookSigns(text);
    try {
        return ValueReader::terms(table, plain.toLatin1().toStdString());
    } catch (const NotationError& error) {
        throw InputError(refusalOf(error, plain));
    }
}

QString ValueText::shown(const QString& notation, qsizetype mostCharacters)
{
    QString text = notation;
    if (text.size() > mostCharacters) {
        int deepest = 0;
        while (foldedTo(deepest + 1, notation).size() <= mostCharacters)
            ++deepest;
        text = foldedTo(deepest, notation);
    }
    text.replace("+-", "±").replace(u'-', u'−').replace(u'^', u'↑').replace(u'v', u'↓').replace(u'*', u'∗');
    return text.size() > mostCharacters ? text.left(mostCharacters - 1) + u'…' : text;
}

QString ValueText::shown(Dyadic number)
{
    return QString::fromStdString(number.text()).replace(u'-', u'−');
}

QString ValueText::latex(QString notation)
{
    // Braces keep TeX from spacing a sign as an operation.
    notation.replace(u'{', "\\{").replace(u'}', "\\}").replace(u' ', "\\ ");
    notation.replace(QRegularExpression(QStringLiteral("([A-Z][a-zA-Z]+)")), "\\mathrm{\\1}");
    return notation.replace(u'v', "{\\downarrow}")
        .replace(u'^', "{\\uparrow}")
        .replace(u'*', "{*}")
        .replace("+-", "{\\pm}")
        .replace(u'-', "{-}");
}

QString ValueText::messageOf(const PastLimit& limit)
{
    switch (limit.cause) {
    case PastLimit::Cause::Memory:
        return tr("The search would need too much memory.");
    case PastLimit::Cause::Number:
        return tr("A number is too large or too fine: the limits are 10^9 and 1/2^%1.")
            .arg(Dyadic::fractionBits);
    case PastLimit::Cause::Depth:
        return tr("A value is too deep: the limit is %1 moves.").arg(ValueTable::greatestDepth);
    case PastLimit::Cause::Length:
        return tr("A value is too long: the limit is a million characters.");
    case PastLimit::Cause::Moves:
        return tr("This game can last more than %1 moves, which is too long to search.")
            .arg(Budget::longestGame);
    case PastLimit::Cause::Steps:
        break;
    }
    return tr("The search would take too long.");
}

} // namespace wythoff::gallery
