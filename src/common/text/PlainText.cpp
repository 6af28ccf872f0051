#include "common/text/PlainText.h"

#include <QRegularExpression>

namespace wythoff {

QString withPlainBreaks(const QString& text)
{
    std::u32string plain;
    for (const char32_t character : QString(text).replace("\r\n", "\n").toUcs4()) {
        if (std::u32string_view(U"\n\v\f\r\u0085").find(character) != std::u32string_view::npos)
            plain += U'\n';
        else if (character == U'\t' || (character >= U' ' && !QChar::isNonCharacter(character)))
            plain += character;
    }
    return QString::fromStdU32String(plain);
}

QString inertCell(const QString& text)
{
    static const QRegularExpression number(QStringLiteral(R"(^-(\d+(\.\d+)?)?$)"));
    // Where semicolons part the cells, one begins after each. A quote is lost, and a formula could follow it.
    static const QRegularExpression formulaStart(QStringLiteral(R"((^|; ?)(?=[=+@"-]))"));
    QString line = withPlainBreaks(text).simplified();
    return line.contains(number) ? line : line.replace(formulaStart, QStringLiteral("\\1'"));
}

QString wrappable(QString text)
{
    static const QRegularExpression tightComma(QStringLiteral(",(?=\\d)"));
    return text.replace(tightComma, QStringLiteral(",\u200b"));
}

QString withUnbrokenFormulas(QString text)
{
    static const QRegularExpression operation(QStringLiteral(" ([=+−×·<>≤≥≈→]) "));
    static const QRegularExpression square(QStringLiteral("(\\(\\w+,) (\\w+\\))"),
                                           QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression fraction(QStringLiteral("(?<=\\b\\w|\\)|²)/(?=\\w\\b|\\()"),
                                             QRegularExpression::UseUnicodePropertiesOption);
    return text.replace(operation, QStringLiteral("\u00a0\\1\u00a0"))
        .replace(square, QStringLiteral("\\1\u00a0\\2"))
        .replace(QStringLiteral(", …"), QStringLiteral(",\u00a0…"))
        .replace(fraction, QStringLiteral("/\u2060"));
}

QString captionToShow(const QString& text)
{
    QString shown = withPlainBreaks(text.left(longestCaption));
    for (int line = 1; QChar & character : shown) {
        if (QStringView(u"\n\u2028\u2029").contains(character) && ++line > mostCaptionLines)
            character = u' ';
    }
    return withUnbrokenFormulas(shown);
}

} // namespace wythoff
