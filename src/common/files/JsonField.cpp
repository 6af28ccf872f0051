#include "common/files/JsonField.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "common/text/NumberText.h"

#include <QJsonDocument>
#include <QStringDecoder>
#include <cmath>

namespace wythoff {

JsonField JsonField::parse(const QByteArray& bytes, qsizetype largest)
{
    if (bytes.size() > largest)
        throw InputError(tr("The file is larger than 16 MB, the limit for a game or a lesson."));
    // Editors on Windows may have saved it as UTF-16.
    const std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes);
    const QByteArray utf8 = encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error == QJsonParseError::IllegalUTF8String)
        throw InputError(
            tr("Line %1 has a letter in an older encoding, such as Windows-1252: save the file as UTF-8.")
                .arg(utf8.left(error.offset).count('\n') + 1));
    if (error.error != QJsonParseError::NoError)
        throw InputError(
            tr("The file is damaged, or is not JSON: %1 in line %2.")
                .arg(error.errorString(), QString::number(utf8.left(error.offset).count('\n') + 1)));
    if (document["format"].isUndefined())
        throw InputError(tr("The file is JSON, but no saved game or lesson."));
    return {document.object(), {}};
}

void JsonField::requireVersion(int newest) const
{
    if (const int version = (*this)["version"].integer(1, std::numeric_limits<int>::max()); version > newest)
        throw InputError(tr("The file comes from a newer Wythoff: its format is version %1, and this "
                            "program reads up to version %2.")
                             .arg(version)
                             .arg(newest));
}

void JsonField::refuse(const QString& cause) const
{
    throw InputError(tr("At %1: %2").arg(leftToRight(m_path), cause));
}

void JsonField::expect(const QString& wanted) const
{
    refuse((exists() ? tr("this must be %1.") : tr("this is missing, and must be %1.")).arg(wanted));
}

JsonField JsonField::operator[](const char* key) const
{
    if (!m_value.isObject())
        expect(tr("an object"));
    const QLatin1String name(key);
    return {m_value[name], m_path.isEmpty() ? QString(name) : m_path + u'.' + name};
}

QString JsonField::text() const
{
    if (!m_value.isString())
        expect(tr("text"));
    return m_value.toString();
}

bool JsonField::flag() const
{
    if (exists() && !m_value.isBool())
        expect(QStringLiteral("true | false"));
    return m_value.toBool();
}

double JsonField::real(double least, double most) const
{
    if (!m_value.isDouble() || !(m_value.toDouble() >= least && m_value.toDouble() <= most))
        expect(tr("a number from %1 to %2").arg(least, 0, 'g', 16).arg(most, 0, 'g', 16));
    return m_value.toDouble();
}

int JsonField::integer(int least, int most) const
{
    const double value = real(least, most);
    if (value != std::floor(value))
        expect(tr("a whole number"));
    return static_cast<int>(value);
}

BigInt JsonField::number(int mostDigits) const
{
    if (m_value.isDouble())
        return integer(0, std::numeric_limits<int>::max());
    const QString digits = text();
    try {
        return NumberReader(mostDigits).number(digits);
    } catch (const InputError& error) {
        refuse(error.message());
    }
}

std::vector<JsonField> JsonField::items(int most) const
{
    const QJsonArray array = m_value.toArray();
    if ((exists() && !m_value.isArray()) || array.size() > most)
        expect(tr("a list no longer than %1").arg(most));
    std::vector<JsonField> result;
    result.reserve(array.size());
    for (qsizetype index = 0; index < array.size(); ++index)
        result.push_back({array[index], m_path + u'[' + QString::number(index) + u']'});
    return result;
}

int JsonField::choice(const QStringList& names) const
{
    const qsizetype index = names.indexOf(m_value.toString());
    if (index < 0)
        expect(names.join(QStringLiteral(" | ")));
    return static_cast<int>(index);
}

QByteArray fileOf(const char* format, int version, QJsonObject json,
                  const std::function<void(const JsonField&)>& read, qsizetype largest)
{
    json["format"] = format;
    json["version"] = version;
    QByteArray bytes = QJsonDocument(json).toJson();
    if (bytes.size() > largestDocument / 16)
        bytes = QJsonDocument(json).toJson(QJsonDocument::Compact);
    try {
        read(JsonField::parse(bytes, largest));
    } catch (const InputError& error) {
        throw OutputError(JsonField::tr("The file could not be opened again. %1").arg(error.message()));
    }
    return bytes;
}

} // namespace wythoff
