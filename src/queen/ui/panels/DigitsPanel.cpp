#include "queen/ui/panels/DigitsPanel.h"

#include "queen/solver/Numeration.h"
#include "queen/text/SquareText.h"
#include "queen/ui/panels/ExplanationCard.h"

#include <QVBoxLayout>

namespace wythoff {
namespace {

/// "12 = 8 + 3 + 1"; empty where that would not help.
QString sumText(const Explanation::DigitRow& row, const std::vector<BigInt>& places)
{
    if (row.value == 0 || row.value > 10'000)
        return {};
    QStringList terms;
    for (std::size_t index = 0; index < row.digits.size(); ++index) {
        if (row.digits[index] == '1')
            terms << fullText(places[row.digits.size() - 1 - index]);
    }
    return terms.size() > 1 ? leftToRight(fullText(row.value) + " = " + terms.join(" + ")) : QString();
}

} // namespace

DigitsPanel::DigitsPanel(const DisplayModel& display, const SnapshotModel& snapshots,
                         const Preferences& preferences)
    : m_snapshots(snapshots), m_preferences(preferences)
{
    setLayout(new QVBoxLayout);
    display.onChange(DisplayModel::SelectionChanged, this, &DigitsPanel::invalidate);
    snapshots.onChange(SnapshotModel::PositionChanged, this, &DigitsPanel::invalidate);
    connect(&preferences, &Preferences::lookChanged, this, &DigitsPanel::invalidate);
}

void DigitsPanel::refresh()
{
    const Snapshot& shown = m_snapshots.current();
    const Square square = shown.display.selection.value_or(shown.position.queens[shown.activeQueen]);
    const Numeration fibonacci = Numeration::fibonacci();
    Explanation digits{tr("%1 in Fibonacci digits").arg(shortText(square)), {}};
    for (const BigInt& pile : {square.smaller(), square.larger()})
        digits.digitRows.push_back({pile, fibonacci.digits(pile)});
    digits.places = fibonacci.places(std::max<std::size_t>(digits.digitRows.back().digits.size(), 5));
    digits.text = (sumText(digits.digitRows.front(), digits.places) + u'\n' +
                   sumText(digits.digitRows.back(), digits.places))
                      .trimmed();

    delete m_card;
    m_card = makeExplanationCard(digits, {m_preferences.look().theme, m_preferences.look().textSize * 1.7});
    layout()->addWidget(m_card);
}

} // namespace wythoff
