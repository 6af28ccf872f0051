#include "common/console/CommandLine.h"

#include "common/text/InputError.h"
#include "common/text/NumberParser.h"

namespace wythoff {

CommandLine::CommandLine(const QStringList& words, const QStringList& accepted)
{
    bool onlyOperands = false;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString& word = words[index];
        if (word == u"--" && !std::exchange(onlyOperands, true))
            continue;
        if (onlyOperands || word.size() < 2 || word[0] != u'-' || word[1].isDigit() || word[1] == u'.') {
            m_operands << word;
            continue;
        }
        const QString name = word.section(u'=', 0, 0);
        const bool takesValue = accepted.contains(name + u'=');
        if (!takesValue && !accepted.contains(word))
            throw InputError(tr("Unknown option %1. Accepted here: %2.")
                                 .arg(quoted(word), accepted.join(u' ').remove(u'=')));
        if (has(name))
            throw InputError(tr("%1 is given twice: give it once.").arg(name));
        if (takesValue && !word.contains(u'=') &&
            (index + 1 == words.size() || words[index + 1].startsWith(u"--")))
            throw InputError(tr("%1 needs a value.").arg(name));
        m_options[name] = !takesValue           ? QString()
                          : word.contains(u'=') ? word.section(u'=', 1)
                                                : words[++index];
    }
}

Variant CommandLine::variant() const
{
    return Variant::parse(value("--rule", Variant().name()), has("--misere"));
}

BigInt CommandLine::number(const QString& option) const
{
    try {
        return NumberParser(commandLineLimits.formulaDigits).number(value(option));
    } catch (const InputError& error) {
        throw InputError(option + ": " + error.message());
    }
}

int CommandLine::number(const QString& option, int least, int most) const
{
    const BigInt given = number(option);
    if (given < least || given > most)
        throw InputError(
            tr("%1 is out of range: %2 takes a number from %3 to %4.")
                .arg(quoted(value(option)), option, QString::number(least), QString::number(most)));
    return static_cast<int>(toMachine(given));
}

int CommandLine::choice(const QString& option, const QStringList& names) const
{
    const qsizetype index = names.indexOf(value(option, names.first()).toLower());
    if (index < 0)
        throw InputError(
            tr("%1 is unknown: %2 takes one of %3.").arg(quoted(value(option)), option, names.join(", ")));
    return static_cast<int>(index);
}

TableFormat CommandLine::format(bool withBFiles) const
{
    constexpr std::array formats{TableFormat::Text, TableFormat::Csv, TableFormat::Json, TableFormat::BFileX,
                                 TableFormat::BFileY};
    const QStringList names{"text", "csv", "json", "bfile-x", "bfile-y"};
    return formats.at(choice("--format", withBFiles ? names : names.mid(0, 3)));
}

Square CommandLine::position(int mostDigits) const
{
    if (m_operands.isEmpty())
        throw InputError(tr("A position is missing: give two numbers, such as 3 5."));
    // A tab keeps the words apart whatever is in them, but "3," and "5)" belong together.
    const bool separate = std::none_of(m_operands.begin(), m_operands.end(), [](const QString& word) {
        return word.isEmpty() || QStringView(u",;([").contains(word.front()) ||
               QStringView(u",;)]").contains(word.back());
    });
    return NumberParser(mostDigits).position(m_operands.join(separate ? u'\t' : u' '));
}

std::vector<Square> CommandLine::positions(int mostDigits) const
{
    const NumberParser parser(mostDigits);
    const bool wordEach = std::all_of(m_operands.begin(), m_operands.end(), [](const QString& word) {
        return (word.contains(u',') || word.contains(u';') || word.contains(u' ')) && !word.endsWith(u',');
    });
    if (m_operands.size() < 2 || (m_operands.size() == 2 && !wordEach))
        return {position(mostDigits)};
    if (!wordEach && m_operands.size() % 2 != 0)
        throw InputError(tr("There is an odd count of numbers: give two for each queen, such as 3 4 2 2."));
    std::vector<Square> squares;
    for (qsizetype index = 0; index < m_operands.size(); index += wordEach ? 1 : 2) {
        // 1,500 could be a number with a thousands separator, which number() refuses by name.
        const QString& word = m_operands[index];
        if (wordEach && word.size() <= 7 && word.lastIndexOf(u',') == word.size() - 4 &&
            word.front().isDigit() && word.back().isDigit())
            parser.number(word);
        squares.push_back(wordEach ? parser.position(word)
                                   : Square{parser.number(word), parser.number(m_operands[index + 1])});
    }
    return squares;
}

void CommandLine::requireNoOperands() const
{
    if (!m_operands.isEmpty())
        throw InputError(
            tr("%1 was not expected: this command takes only options.").arg(quoted(m_operands.first())));
}

} // namespace wythoff
