#pragma once

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace wythoff {

/// Numbers records in the order in which they come, each only once.
class Pool {
public:
    int add(const QJsonArray& record)
    {
        const int next = static_cast<int>(m_numbers.size());
        int& number = m_numbers[QJsonDocument(record).toJson(QJsonDocument::Compact)];
        if (m_numbers.size() > next) {
            number = next;
            m_records.append(record);
        }
        return number;
    }

    const QJsonArray& records() const { return m_records; }

private:
    QHash<QByteArray, int> m_numbers;
    QJsonArray m_records;
};

} // namespace wythoff
