#pragma once

#include "common/math/BigInt.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <vector>

namespace wythoff {

constexpr qsizetype largestDocument = 16 << 20;

/// A place in a JSON document. Each reading throws an InputError that names the place if it is wrong.
class JsonField {
    Q_DECLARE_TR_FUNCTIONS(JsonField)

public:
    /// Checks the size, the syntax, and that the top is an object.
    static JsonField parse(const QByteArray& bytes, qsizetype largest = largestDocument);

    explicit JsonField(const QJsonObject& json) : m_value(json) {}

    JsonField operator[](const char* key) const;
    bool exists() const { return !m_value.isUndefined() && !m_value.isNull(); }

    QString text() const;
    QString textIfAny() const { return exists() ? text() : QString(); }
    /// A missing object is empty.
    QJsonObject object() const { return m_value.toObject(); }
    /// A missing flag is false.
    bool flag() const;
    int integer(int least, int most) const;
    double real(double least, double most) const;
    /// Big numbers are strings; small ones may be JSON numbers.
    BigInt number(int mostDigits) const;
    /// A missing list is empty.
    std::vector<JsonField> items(int most) const;
    /// The index of the text among the names.
    int choice(const QStringList& names) const;

    /// Refuses a file whose "version" is above that.
    void requireVersion(int newest) const;

    [[noreturn]] void refuse(const QString& cause) const;
    [[noreturn]] void expect(const QString& wanted) const;
    const QJsonValue& value() const { return m_value; }

private:
    JsonField(QJsonValue value, QString path) : m_value(std::move(value)), m_path(std::move(path)) {}

    QJsonValue m_value;
    QString m_path;
};

/// With its format and version. Throws OutputError unless `read` takes it back.
QByteArray fileOf(const char* format, int version, QJsonObject json,
                  const std::function<void(const JsonField&)>& read, qsizetype largest = largestDocument);

} // namespace wythoff
