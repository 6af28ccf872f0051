#include "queen/cli/RuleArguments.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "queen/text/SquareText.h"

namespace wythoff {

static_assert(commandLineLimits.formulaDigits == CommandOptions::longestNumber);

Variant ruleOf(const CommandOptions& line)
{
    return Variant::typed(line.value("--rule", Variant().name()), line.has("--misere"));
}

std::optional<Variant> comparedRuleOf(const CommandOptions& line)
{
    if (!line.has("--with") && !line.has("--with-misere"))
        return std::nullopt;
    return Variant::typed(line.value("--with", ruleOf(line).name()), line.has("--with-misere"));
}

Square positionOf(const CommandOptions& line, int mostDigits)
{
    if (line.operands().isEmpty())
        throw InputError(CommandOptions::tr("A position is missing: give two numbers, such as 3 5."));
    // A tab keeps the words apart whatever is in them, but "3," and "5)" belong together.
    const bool separate =
        std::none_of(line.operands().begin(), line.operands().end(), [](const QString& word) {
            return word.isEmpty() || QStringView(u",;([").contains(word.front()) ||
                   QStringView(u",;)]").contains(word.back());
        });
    return readSquare(NumberReader(mostDigits), line.operands().join(separate ? u'\t' : u' '));
}

std::vector<Square> positionsOf(const CommandOptions& line, int mostDigits)
{
    const NumberReader parser(mostDigits);
    const bool wordEach =
        std::all_of(line.operands().begin(), line.operands().end(), [](const QString& word) {
            return (word.contains(u',') || word.contains(u';') || word.contains(u' ')) &&
                   !word.endsWith(u',');
        });
    if (line.operands().size() < 2 || (line.operands().size() == 2 && !wordEach))
        return {positionOf(line, mostDigits)};
    if (!wordEach && line.operands().size() % 2 != 0)
        throw InputError(CommandOptions::tr(
            "There is an odd count of numbers: give two for each queen, such as 3 4 2 2."));
    std::vector<Square> squares;
    for (qsizetype index = 0; index < line.operands().size(); index += wordEach ? 1 : 2) {
        // 1,500 could be a number with a thousands separator, which number() refuses by name.
        const QString& word = line.operands()[index];
        if (wordEach && word.size() <= 7 && word.lastIndexOf(u',') == word.size() - 4 &&
            word.front().isDigit() && word.back().isDigit())
            parser.number(word);
        squares.push_back(wordEach ? readSquare(parser, word)
                                   : Square{parser.number(word), parser.number(line.operands()[index + 1])});
    }
    return squares;
}

} // namespace wythoff
