#include "gallery/boards/ValueSpelling.h"

#include "common/text/NumberReader.h"

#include <QHash>
#include <QRegularExpression>

namespace wythoff::gallery {
namespace {

template <typename Spell>
QString respelt(const QString& text, const QRegularExpression& pattern, Spell spell)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + spell(match);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

/// Raised and lowered digits as ordinary ones; ½ as 1⁄2.
QString onTheLine(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KC);
}

QString withPlainSigns(const QString& text)
{
    static const QHash<QChar, QString> signs{
        {u'↑', "^"}, {u'↓', "v"},  {u'⇑', "^^"}, {u'⇓', "vv"}, {u'∗', "*"},      {u'⋆', "*"},
        {u'★', "*"}, {u'±', "+-"}, {u'‖', "||"}, {u'∥', "||"}, {u'⦀', "|||"},    {u'∣', "|"},
        {u'⁄', "/"}, {u'×', "x"},  {u'⋅', "·"},  {u'∙', "·"},  {u'\u2062', "x"}, {u'·', "·"}};
    QString plain;
    for (const QChar character : text) {
        plain += character.unicode() < 0x80 || character.category() == QChar::Number_Other
                     ? QString(character)
                 : character.isSpace() ? QStringLiteral(" ")
                                       : signs.value(character, plainCharacters(character));
    }
    return plain;
}

/// One that is too large stays too large.
QString powerText(const QRegularExpressionMatch& match)
{
    BigInt power;
    const BigInt exponent(onTheLine(match.captured(2)).toStdString(), 10);
    mpz_pow_ui(power.get_mpz_t(), BigInt(match.captured(1).toStdString(), 10).get_mpz_t(),
               static_cast<unsigned long>(clampToMachine(exponent, 0, 64)));
    return QString::fromStdString(power.get_str());
}

QString fractionText(const QRegularExpressionMatch& match)
{
    const QStringList parts = onTheLine(match.captured(2)).split(u'⁄');
    return QString::number(match.captured(1).toLongLong() * parts[1].toInt() + parts[0].toInt()) + u'/' +
           parts[1];
}

/// ^[count] or v[count]
QString upSumInBraces(int count, bool isUp)
{
    if (count == 1)
        return isUp ? "^" : "v";
    const QString less = upSumInBraces(count - 1, isUp);
    return isUp ? u'{' + less + "|*}" : "{*|" + less + u'}';
}

} // namespace

QString withoutBookSigns(const QString& text)
{
    static const QRegularExpression upPower(R"([v^][⁰¹²³⁴-⁹]++|v[₀-₉]++)");
    static const QRegularExpression tiny(R"(([-+⧾⧿])([₀-₉]++))");
    static const QRegularExpression power(R"((?<![\d.])(\d{1,20})([⁰¹²³⁴-⁹]++)(?![\d.]))");
    static const QRegularExpression fraction(R"((?<![\d./])(?:(\d{1,12}) ?)?([¼-¾⅐-⅞])(?![\d¼-¾⅐-⅞]))");
    static const QRegularExpression noMove(R"((?<=[{|])\s*+[·.∅]\s*+(?=[|}]))");
    static const QRegularExpression times(R"(·|(?<=\d)\.(?=[\^v*{(]))");
    // The star that books and the window print is a game, never "times".
    static const QRegularExpression starBeforeArrow("([∗⋆★])(?= *[↑↓⇑⇓^v])");
    static const QRegularExpression starAfterBracket("(?<=[})])(?= *[∗⋆★] *\\d)");
    const QString sums = QString(text).replace(starBeforeArrow, "\\1+").replace(starAfterBracket, "+");
    QString plain = respelt(withPlainSigns(sums), upPower, [](const QRegularExpressionMatch& match) {
        return QString(match.captured().front() + ('<' + onTheLine(match.captured().mid(1)) + '>'));
    });
    plain = respelt(plain, tiny, [](const QRegularExpressionMatch& match) {
        return (QStringLiteral("+⧾").contains(match.captured(1)) ? "Tiny(" : "Miny(") +
               onTheLine(match.captured(2)) + u')';
    });
    // The space keeps the bars on both sides of an empty list apart.
    return respelt(respelt(plain, power, powerText), fraction, fractionText)
        .replace(noMove, " ")
        .replace(times, "x");
}

QString forCGSuite(const QString& notation)
{
    static const QRegularExpression beforeInfinitesimal(R"((?<![\d^v*])(\d++)(?=[*^vTM]))");
    static const QRegularExpression upPower(R"(([v^])([\[<])(\d)[\]>](\*?))");
    QString text = respelt(QString(notation).replace(beforeInfinitesimal, "\\1+"), upPower,
                           [](const QRegularExpressionMatch& match) {
                               const bool isUp = match.captured(1) == u"^";
                               const int count = match.captured(3).toInt();
                               const QString rest = upSumInBraces(count - 1, !isUp) + "+*";
                               return (match.captured(2) == u"[" ? upSumInBraces(count, isUp)
                                       : isUp                    ? "{0|" + rest + u'}'
                                                                 : u'{' + rest + "|0}") +
                                      (match.capturedLength(4) > 0 ? "+*" : "");
                           });
    // Braces without a bar hold the moves of a switch, which CGSuite takes in round brackets.
    std::vector<std::optional<qsizetype>> barless;
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (text[index] == u'{') {
            barless.emplace_back(index);
        } else if (text[index] == u'|') {
            barless.back().reset();
        } else if (text[index] == u'}') {
            if (barless.back()) {
                text[*barless.back()] = u'(';
                text[index] = u')';
            }
            barless.pop_back();
        }
    }
    return text;
}

} // namespace wythoff::gallery
