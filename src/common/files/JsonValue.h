#pragma once

#include "queen/game/Square.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace wythoff {

/// A place in a JSON document. Each reading throws an InputError that names the place if it is wrong.
class JsonValue {
    Q_DECLARE_TR_FUNCTIONS(JsonValue)

public:
    /// Checks the size, the syntax, and that the top is an object.
    static JsonValue parse(const QByteArray& bytes);

    JsonValue operator[](const char* key) const;
    bool exists() const { return !m_value.isUndefined() && !m_value.isNull(); }

    QString text() const;
    /// A missing flag is false.
    bool flag() const;
    int integer(int least, int most) const;
    double real(double least, double most) const;
    /// Big numbers are strings; small ones may be JSON numbers.
    BigInt number() const;
    Square square() const;
    std::vector<Square> squares(int most) const;
    /// A missing list is empty.
    std::vector<JsonValue> items(int most) const;
    /// The index of the text among the names.
    int choice(const QStringList& names) const;

    [[noreturn]] void refuse(const QString& cause) const;

private:
    JsonValue(QJsonValue value, QString path) : m_value(std::move(value)), m_path(std::move(path)) {}
    [[noreturn]] void expect(const QString& wanted) const;

    QJsonValue m_value;
    QString m_path;
};

constexpr qsizetype largestDocument = 16 << 20;

QJsonArray toJson(const Square& square);
QJsonArray toJson(const std::vector<Square>& squares);

} // namespace wythoff
