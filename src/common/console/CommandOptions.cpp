#include "common/console/CommandOptions.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"

#include <QRegularExpression>
#include <cmath>

namespace wythoff {

CommandOptions::CommandOptions(const QStringList& words, const QStringList& accepted)
{
    bool onlyOperands = false;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString& word = words[index];
        if (word == u"--" && !std::exchange(onlyOperands, true))
            continue;
        // A minus sign may also begin a number, or a game's value.
        if (onlyOperands || word.size() < 2 || word[0] != u'-' || word[1].isDigit() ||
            QStringView(u".{(*^+").contains(word[1])) {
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

BigInt CommandOptions::number(const QString& option) const
{
    try {
        return NumberReader(longestNumber).number(value(option));
    } catch (const InputError& error) {
        throw InputError(option + ": " + error.message());
    }
}

int CommandOptions::number(const QString& option, int least, int most) const
{
    const BigInt given = number(option);
    if (given < least || given > most)
        throw InputError(
            tr("%1 is out of range: %2 takes a number from %3 to %4.")
                .arg(quoted(value(option)), option, QString::number(least), QString::number(most)));
    return static_cast<int>(toMachine(given));
}

int CommandOptions::choice(const QString& option, const QStringList& names) const
{
    const qsizetype index = names.indexOf(value(option, names.first()).toLower());
    if (index < 0)
        throw InputError(
            tr("%1 is unknown: %2 takes one of %3.").arg(quoted(value(option)), option, names.join(", ")));
    return static_cast<int>(index);
}

QSize CommandOptions::size(int usual, int least, int most) const
{
    constexpr double pixelsPerCentimetre = 96 / 2.54;
    const QString text = value("--size", QString::number(usual)).trimmed().toLower();
    const QStringList sides = text.split(QRegularExpression("[x×]"));
    if (sides.size() > 2 || text.contains(QRegularExpression("(mm|in|pt|px)$")))
        throw InputError(
            tr("--size takes one side or two, in pixels or centimetres, such as 640x400 or 8cm."));
    const auto pixels = [&](QString side) {
        if (!text.endsWith(u"cm"))
            return CommandOptions({"--size=" + side}, {"--size="}).number("--size", least, most);
        const double length = side.remove("cm").replace(u',', u'.').toDouble() * pixelsPerCentimetre;
        if (!(length >= least && length <= most))
            throw InputError(
                tr("%1 is out of range: %2 takes a number from %3 to %4.")
                    .arg(quoted(text), "--size",
                         QString::number(std::ceil(10 * least / pixelsPerCentimetre) / 10) + "cm",
                         QString::number(std::floor(most / pixelsPerCentimetre)) + "cm"));
        return qRound(length);
    };
    return {pixels(sides.first()), pixels(sides.last())};
}

TableFormat CommandOptions::format(bool withBFiles) const
{
    constexpr std::array formats{TableFormat::Text,  TableFormat::Csv,    TableFormat::Json,
                                 TableFormat::Latex, TableFormat::BFileX, TableFormat::BFileY};
    const QStringList names{"text", "csv", "json", "latex", "bfile-x", "bfile-y"};
    return formats.at(choice("--format", withBFiles ? names : names.mid(0, 4)));
}

void CommandOptions::require(const QString& usage) const
{
    if (!has(usage.section(u' ', 0, 0)))
        throw InputError(tr("%1 is missing.").arg(usage));
}

QString CommandOptions::outputPath() const
{
    QString path = value("-o", value("--output"));
    if (path.isEmpty())
        throw InputError(tr("%1 is missing.").arg("-o OUT"));
    return path;
}

void CommandOptions::requireNoOperands() const
{
    if (!m_operands.isEmpty())
        throw InputError(
            tr("%1 was not expected: this command takes only options.").arg(quoted(m_operands.first())));
}

} // namespace wythoff
