#include "gallery/census/EarlyValues.h"

#include "gallery/values/Measures.h"

namespace wythoff::gallery {

EarlyValues::EarlyValues(int day, Progress& progress)
{
    m_table.budget().renew(Budget::brief, &progress);
    m_values = bornBy(m_table, day);
}

QString EarlyValues::titleOf(Outcome outcome)
{
    return QStringList{tr("Left wins"), tr("Right wins"), tr("Whoever starts wins"),
                       tr("Whoever starts loses")}
        .at(static_cast<int>(outcome));
}

void EarlyValues::count(Tally& tally, Value value)
{
    tally.add([&] { return text(value); }, text(value).size());
}

} // namespace wythoff::gallery
