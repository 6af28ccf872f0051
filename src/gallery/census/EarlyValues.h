#pragma once

#include "gallery/census/Census.h"
#include "gallery/values/ValueWriter.h"

namespace wythoff::gallery {

/// The values born by a day, for the censuses that go through them.
class EarlyValues {
    Q_DECLARE_TR_FUNCTIONS(EarlyValues)

public:
    static constexpr int lastDay = 3;

    EarlyValues(int day, Progress& progress);

    /// "Left wins", and so on.
    static QString titleOf(Outcome outcome);
    static QString dayHelp() { return tr("Give a day, from 0 to 3."); }

    ValueTable& table() { return m_table; }
    const std::vector<Value>& values() const { return m_values; }
    QString text(Value value) { return QString::fromStdString(m_writer.text(value)); }
    /// The shortest to write becomes the example.
    void count(Tally& tally, Value value);

private:
    ValueTable m_table;
    ValueWriter m_writer{m_table};
    std::vector<Value> m_values;
};

} // namespace wythoff::gallery
