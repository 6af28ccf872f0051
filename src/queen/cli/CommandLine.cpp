#include "queen/cli/CommandLine.h"

#include "common/text/InputError.h"
#include "queen/text/NumberParser.h"

namespace wythoff {

static_assert(commandLineLimits.formulaDigits == CommandOptions::longestNumber);

Variant CommandLine::variant() const
{
    return Variant::typed(value("--rule", Variant().name()), has("--misere"));
}

std::optional<Variant> CommandLine::comparedVariant() const
{
    if (!has("--with") && !has("--with-misere"))
        return std::nullopt;
    return Variant::typed(value("--with", variant().name()), has("--with-misere"));
}

Square CommandLine::position(int mostDigits) const
{
    if (operands().isEmpty())
        throw InputError(tr("A position is missing: give two numbers, such as 3 5."));
    // A tab keeps the words apart whatever is in them, but "3," and "5)" belong together.
    const bool separate = std::none_of(operands().begin(), operands().end(), [](const QString& word) {
        return word.isEmpty() || QStringView(u",;([").contains(word.front()) ||
               QStringView(u",;)]").contains(word.back());
    });
    return NumberParser(mostDigits).position(operands().join(separate ? u'\t' : u' '));
}

std::vector<Square> CommandLine::positions(int mostDigits) const
{
    const NumberParser parser(mostDigits);
    const bool wordEach = std::all_of(operands().begin(), operands().end(), [](const QString& word) {
        return (word.contains(u',') || word.contains(u';') || word.contains(u' ')) && !word.endsWith(u',');
    });
    if (operands().size() < 2 || (operands().size() == 2 && !wordEach))
        return {position(mostDigits)};
    if (!wordEach && operands().size() % 2 != 0)
        throw InputError(tr("There is an odd count of numbers: give two for each queen, such as 3 4 2 2."));
    std::vector<Square> squares;
    for (qsizetype index = 0; index < operands().size(); index += wordEach ? 1 : 2) {
        // 1,500 could be a number with a thousands separator, which number() refuses by name.
        const QString& word = operands()[index];
        if (wordEach && word.size() <= 7 && word.lastIndexOf(u',') == word.size() - 4 &&
            word.front().isDigit() && word.back().isDigit())
            parser.number(word);
        squares.push_back(wordEach ? parser.position(word)
                                   : Square{parser.number(word), parser.number(operands()[index + 1])});
    }
    return squares;
}

} // namespace wythoff
