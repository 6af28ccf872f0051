#include "gallery/games/parts/ValueReasons.h"

#include "common/text/InputError.h"
#include "gallery/boards/ValueText.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

QString shownOrUnknown(const QString& value, qsizetype mostCharacters)
{
    return value.isEmpty() ? QStringLiteral("?") : ValueText::shown(value, mostCharacters);
}

/// On a grid, the label stands on the part's longest stretch of a row.
void tintPart(const Board& board, const PartValue& part, int colour, Overlay& overlay)
{
    const auto* grid = std::get_if<Grid>(&board);
    std::size_t labelled = overlay.tints.size();
    int longest = 0;
    int span = 0;
    for (const int spot : part.spots) {
        const bool goesOn =
            span > 0 && grid != nullptr && overlay.tints.back().spot == spot - 1 && spot % grid->columns > 0;
        span = goesOn ? span + 1 : 1;
        overlay.tints.push_back({spot, colour});
        if (span > longest) {
            longest = span;
            labelled = overlay.tints.size() - span;
        }
    }
    overlay.tints[labelled].label = shownOrUnknown(part.value, std::clamp(8 * longest, 9, 24));
    overlay.tints[labelled].span = longest;
}

/// Equal values share a row.
QList<QStringList> additionOf(const std::vector<PartValue>& parts)
{
    constexpr int mostRows = 8;
    QStringList values;
    for (const PartValue& part : parts)
        values << part.value;
    QList<QStringList> rows;
    while (!values.isEmpty() && rows.size() < mostRows) {
        const QString value = values.front();
        const qsizetype count = values.removeAll(value);
        rows.append(
            {QString(rows.isEmpty() ? "" : "+"),
             (count > 1 ? QStringLiteral("%1 × ").arg(count) : QString()) + shownOrUnknown(value, 26)});
    }
    if (!values.isEmpty())
        rows << QStringList{"+", "…"};
    return rows;
}

} // namespace

QString ValueReasons::notKnown(const Analysis& analysis)
{
    return tr("The value is not known.") + u' ' + analysis.limit;
}

QString ValueReasons::verdict(const Analysis& analysis)
{
    if (analysis.value.isEmpty())
        return notKnown(analysis);
    switch (analysis.outcome.value()) {
    case Outcome::Left:
        return tr("This value is above 0, so Left wins, whoever starts.");
    case Outcome::Right:
        return tr("This value is below 0, so Right wins, whoever starts.");
    case Outcome::Next:
        return tr("This value is not 0, and neither above nor below it, so whoever starts wins.");
    case Outcome::Previous:
        break;
    }
    return tr("This value is 0, so whoever starts loses.");
}

QString ValueReasons::glossary(const QString& shown)
{
    QStringList sentences;
    if (shown.contains(u'|') || shown.contains(u'±'))
        sentences << tr("In {a|b}, Left can move to a and Right to b.");
    if (shown.contains(u"||"))
        sentences << tr("Left’s moves come before the longest run of bars, and Right’s after it.");
    if (shown.contains(u'±'))
        sentences << tr("±a is short for {a|−a}.");
    if (shown.contains(u'∗'))
        sentences << tr("∗ (star) is one move that either player may take, and ∗2 is a Nim pile of 2.");
    if (shown.contains(u'↑') || shown.contains(u'↓'))
        sentences << tr("↑ (up) is a lead for Left that is less than any positive fraction, and ↓ (down) is "
                        "one for Right.");
    if (shown.contains(u"iny"))
        sentences << tr("Tiny is a lead for Left that is even less than ↑, and Miny is one for Right.");
    return sentences.join(u' ');
}

Reason ValueReasons::sum(const Board& board, const Analysis& analysis)
{
    Reason reason{.title = tr("Value"), .text = {}, .value = analysis.value};
    QStringList values; // Equal values get one colour.
    for (const PartValue& part : analysis.parts) {
        if (!values.contains(part.value))
            values << part.value;
        tintPart(board, part, static_cast<int>(values.indexOf(part.value)), reason.overlay);
    }
    QStringList sentences{verdict(analysis),
                          tr("A value counts spare moves: Left’s as plus, and Right’s as minus.")};
    QString shown = ValueText::shown(analysis.value, 80);
    if (analysis.parts.size() > 1) {
        sentences << tr("No move touches two of the parts, so their values add.");
        reason.table = additionOf(analysis.parts);
        for (const QStringList& row : reason.table)
            shown += row.back();
        reason.table << QStringList{"=", shownOrUnknown(analysis.value, 26)};
        reason.endsInSum = true;
    }
    reason.text = (sentences.join(u' ') + "\n\n" + glossary(shown)).trimmed();
    return reason;
}

Reason ValueReasons::tree(const Analysis& analysis)
{
    Reason reason{tr("Tree"), notKnown(analysis)};
    if (analysis.value.isEmpty())
        return reason;
    try {
        reason.example = Sum::read(analysis.value);
        reason.text = tr("The simplest game with this value is its canonical form. Left’s moves go down to "
                         "the left, and Right’s dashed ones to the right.");
    } catch (const InputError& error) {
        reason.text = error.message();
    }
    return reason;
}

Reason ValueReasons::thermograph(const Analysis& analysis)
{
    Reason reason{tr("Thermograph"), notKnown(analysis)};
    if (!analysis.appraisal)
        return reason;
    const Thermograph& graph = analysis.appraisal->thermograph;
    reason.thermograph = graph;
    reason.text =
        graph.temperature < 0
            ? tr("This value is a number: a move in it only costs the mover, so its temperature is below 0.")
        : graph.temperature == 0
            ? tr("Whoever starts, play ends at the same number. Only the last move is at stake, so the "
                 "temperature is 0.")
            : tr("Let every move cost a tax. The solid line shows at which number play ends if Left starts, "
                 "and the dashed one if Right does. They meet at the mean. The tax there is the temperature: "
                 "how urgent it is to move.");
    reason.isTableOfWords = true;
    reason.table = {{tr("End of play if Left starts"), ValueText::shown(graph.stop(Side::Left, 0))},
                    {tr("End of play if Right starts"), ValueText::shown(graph.stop(Side::Right, 0))},
                    {tr("Mean"), ValueText::shown(graph.mean())},
                    {tr("Temperature"), ValueText::shown(graph.temperature)},
                    {tr("Birthday (height of the tree)"), QString::number(analysis.appraisal->birthday)}};
    if (const QString& chance = analysis.appraisal->chance; !chance.isEmpty() && chance.size() < 16)
        reason.table.append({tr("Left’s chance if a coin picks who moves"), chance});
    return reason;
}

} // namespace wythoff::gallery
