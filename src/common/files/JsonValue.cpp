#include "common/files/JsonValue.h"

#include "common/text/InputError.h"
#include "common/text/NumberParser.h"
#include "common/text/NumberText.h"
#include "queen/solver/Method.h"

#include <QJsonDocument>

#include <cmath>

namespace wythoff {

JsonValue JsonValue::parse(const QByteArray& bytes)
{
    if (bytes.size() > largestDocument)
        throw InputError(tr("The file is larger than 16 MB, the limit for a game or a lesson."));
    // Editors on Windows may have saved it as UTF-16.
    const std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes, u'{');
    const QByteArray utf8 = encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError)
        throw InputError(
            tr("The file is damaged, or is not JSON: %1 in line %2.")
                .arg(error.errorString(), QString::number(utf8.left(error.offset).count('\n') + 1)));
    if (!document.isObject())
        throw InputError(tr("The file is JSON, but no saved game or lesson."));
    return {document.object(), {}};
}

void JsonValue::refuse(const QString& cause) const
{
    throw InputError(tr("At %1: %2").arg(leftToRight(m_path), cause));
}

void JsonValue::expect(const QString& wanted) const
{
    refuse((exists() ? tr("this must be %1.") : tr("this is missing, and must be %1.")).arg(wanted));
}

JsonValue JsonValue::operator[](const char* key) const
{
    if (!m_value.isObject())
        expect(tr("an object"));
    const QLatin1String name(key);
    return {m_value[name], m_path.isEmpty() ? QString(name) : m_path + u'.' + name};
}

QString JsonValue::text() const
{
    if (!m_value.isString())
        expect(tr("text"));
    return m_value.toString();
}

bool JsonValue::flag() const
{
    if (exists() && !m_value.isBool())
        expect(QStringLiteral("true | false"));
    return m_value.toBool();
}

double JsonValue::real(double least, double most) const
{
    if (!m_value.isDouble() || !(m_value.toDouble() >= least && m_value.toDouble() <= most))
        expect(tr("a number from %1 to %2").arg(least, 0, 'g', 16).arg(most, 0, 'g', 16));
    return m_value.toDouble();
}

int JsonValue::integer(int least, int most) const
{
    const double value = real(least, most);
    if (value != std::floor(value))
        expect(tr("a whole number"));
    return static_cast<int>(value);
}

BigInt JsonValue::number() const
{
    if (m_value.isDouble())
        return integer(0, std::numeric_limits<int>::max());
    const QString digits = text();
    try {
        return NumberParser(windowLimits.formulaDigits).number(digits);
    } catch (const InputError& error) {
        refuse(error.message());
    }
}

Square JsonValue::square() const
{
    if (m_value.toArray().size() != 2)
        expect(tr("a square, such as [\"3\", \"5\"]"));
    const std::vector<JsonValue> piles = items(2);
    return {piles[0].number(), piles[1].number()};
}

std::vector<Square> JsonValue::squares(int most) const
{
    std::vector<Square> result;
    for (const JsonValue& item : items(most))
        result.push_back(item.square());
    return result;
}

std::vector<JsonValue> JsonValue::items(int most) const
{
    const QJsonArray array = m_value.toArray();
    if ((exists() && !m_value.isArray()) || array.size() > most)
        expect(tr("a list no longer than %1").arg(most));
    std::vector<JsonValue> result;
    result.reserve(array.size());
    for (qsizetype index = 0; index < array.size(); ++index)
        result.push_back({array[index], m_path + u'[' + QString::number(index) + u']'});
    return result;
}

int JsonValue::choice(const QStringList& names) const
{
    const qsizetype index = names.indexOf(m_value.toString());
    if (index < 0)
        expect(names.join(QStringLiteral(" | ")));
    return static_cast<int>(index);
}

QJsonArray toJson(const Square& square)
{
    return {fullText(square.x), fullText(square.y)};
}

QJsonArray toJson(const std::vector<Square>& squares)
{
    QJsonArray array;
    for (const Square& square : squares)
        array.append(toJson(square));
    return array;
}

} // namespace wythoff
