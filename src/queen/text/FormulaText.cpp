#include "queen/text/FormulaText.h"

#include "common/text/NumberReader.h"
#include "queen/text/SquareText.h"

#include <QCoreApplication>
#include <map>

namespace wythoff {
namespace {

struct FormulaWords {
    Q_DECLARE_TR_FUNCTIONS(FormulaWords)
};

enum class Use { Rule, TypedRule, Claim };

QString causeOf(const FormulaError& error, const QString& part, Use use)
{
    using enum FormulaError::Cause;
    switch (error.cause) {
    case UnknownWord:
        return FormulaWords::tr("%1 is unknown. The words are %2.")
            .arg(quoted(part),
                 leftToRight(QString(use == Use::Claim ? "x, y" : "i, j, x, y, rook, queen, knight") +
                             ", min, max, abs, gcd, isqrt, xor, fib, not, and, or"));
    case NeedsValue:
        return FormulaWords::tr("A number, a letter such as i, or a condition is expected here.");
    case NeedsOperator:
        return FormulaWords::tr("A sign such as * or <, “and”, “or”, or the end is expected before %1.")
            .arg(quoted(part));
    case NeedsOpening:
        return FormulaWords::tr("An opening bracket is expected here.");
    case NeedsClosing:
        return FormulaWords::tr("A closing bracket is expected here.");
    case NeedsComma:
        return FormulaWords::tr("A comma and a second number are expected here.");
    case NeedsNumber:
        return FormulaWords::tr("%1 is a condition, but a number is expected.").arg(quoted(part));
    case NeedsCondition:
        return FormulaWords::tr(
                   "%1 is a number, but a condition is expected. Compare it with another number.")
            .arg(quoted(part));
    case LongNumber:
        return FormulaWords::tr("A number may have at most 18 digits.");
    case AddsCounters:
        return FormulaWords::tr(
                   "%1 allows no move: i and j are what a move takes, and it cannot add counters.")
            .arg(quoted(part));
    case TooDeep:
        break;
    }
    return FormulaWords::tr("Brackets and signs may lie at most %1 deep.").arg(Formula::deepest);
}

[[noreturn]] void refuseFailure(const FormulaMoves::Failure& failure)
{
    const QString message =
        failure.fault == Formula::Fault::DivisionByZero
            ? FormulaWords::tr("The formula divides by zero on the square %1, for the move %2.")
        : failure.fault == Formula::Fault::Overflow
            ? FormulaWords::tr(
                  "The formula overflows on the square %1, for the move %2: its numbers may reach 4 × 10^18.")
        : failure.fault == Formula::Fault::NegativeRoot
            ? FormulaWords::tr(
                  "The formula takes the root of a negative number on the square %1, for the move %2.")
            : FormulaWords::tr("The formula has a negative exponent on the square %1, for the move %2.");
    throw InputError(
        message.arg(shortText(failure.square.square()),
                    leftToRight(QStringLiteral("i = %1, j = %2").arg(failure.move.dx).arg(failure.move.dy))));
}

Formula formulaIn(const QString& text, Use use)
{
    // Character by character, so that the columns stay those of the text.
    std::u16string plain;
    qsizetype length = 0;
    for (const QChar character : text) {
        const QString same = plainCharacters(QString(character));
        plain += same.trimmed().isEmpty() ? u' ' : same.size() == 1 ? same[0].unicode() : character.unicode();
        if (plain.back() != u' ' && ++length > longestFormula)
            throw FormulaMistake(FormulaWords::tr("A formula may have at most %1 characters, besides spaces.")
                                     .arg(longestFormula),
                                 std::ssize(plain) - 1, text.size());
    }
    try {
        Formula formula = Formula::parse(plain);
        if (use == Use::TypedRule && formula.slip())
            throw FormulaError(*formula.slip());
        // Its own spelling is what gets saved, and may be longer.
        return formula.text() == text.toStdString() ? formula
                                                    : readFormula(QString::fromStdString(formula.text()));
    } catch (const FormulaError& error) {
        const auto begin = static_cast<qsizetype>(error.begin);
        const auto end = static_cast<qsizetype>(error.end);
        throw FormulaMistake(
            FormulaWords::tr("Column %1 of the formula: %2")
                .arg(QString::number(begin + 1), causeOf(error, text.mid(begin, end - begin), use)),
            begin, end);
    }
}

} // namespace

Formula readFormula(const QString& text)
{
    return formulaIn(text, Use::Rule);
}

Formula readClaim(const QString& text)
{
    Formula claim = formulaIn(text, Use::Claim);
    if (claim.usesMove())
        throw InputError(
            FormulaWords::tr("A claim is about squares, not moves: write it with x and y alone."));
    return claim;
}

void refuseSlipsIn(const QString& formula)
{
    formulaIn(formula, Use::TypedRule);
}

// Checking a formula takes milliseconds, and a lesson may name the same one in thousands of steps.
Movement movementOf(const Formula& formula)
{
    static std::mutex mutex;
    static std::map<std::string, std::weak_ptr<const FormulaMoves>> inUse;
    std::unique_lock lock(mutex);
    if (std::shared_ptr<const FormulaMoves> known = inUse[formula.text()].lock())
        return Movement::of(std::move(known));
    lock.unlock();
    const auto moves = std::make_shared<const FormulaMoves>(formula, refuseFailure);
    lock.lock();
    std::erase_if(inUse, [](const auto& entry) { return entry.second.expired(); });
    inUse[formula.text()] = moves;
    return Movement::of(moves);
}

QString withMoveToggled(const QString& formula, Cell from, Step move)
{
    const QString clause = QStringLiteral("(min(i,j) == %1 and max(i,j) == %2)")
                               .arg(std::min(move.dx, move.dy))
                               .arg(std::max(move.dx, move.dy));
    const auto holds = [&](const QString& text) { return readFormula(text).at(from, move).holds; };
    for (const QString& link : QStringList{" or ", " and not "}) { // A second click takes the first back.
        if (QString without = QString(formula).remove(link + clause); holds(without) != holds(formula))
            return without;
    }
    if (!holds(formula))
        return formula + " or " + clause;
    int depth = 0;
    bool needsBrackets = false;
    for (qsizetype index = 0; index < formula.size(); ++index) {
        depth += formula[index] == u'(' ? 1 : formula[index] == u')' ? -1 : 0;
        needsBrackets = needsBrackets || (depth == 0 && formula.sliced(index).startsWith(" or "));
    }
    return (needsBrackets ? u'(' + formula + u')' : formula) + " and not " + clause;
}

} // namespace wythoff
