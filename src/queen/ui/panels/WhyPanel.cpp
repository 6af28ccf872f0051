#include "queen/ui/panels/WhyPanel.h"

#include "queen/model/Reasons.h"
#include "queen/solver/analysis/FourDescriptions.h"
#include "queen/text/SquareText.h"
#include "queen/ui/panels/ExplanationCard.h"

namespace wythoff {

WhyPanel::WhyPanel(Workspace& workspace, const Preferences& preferences)
    : m_workspace(workspace), m_preferences(preferences), m_cards(new QGridLayout), m_result(makeLabel()),
      m_checkRow(makeCheckRow()), m_checking(workspace.activity())
{
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addLayout(m_cards);
    column->addStretch();
    m_cards->setSpacing(6);
    QScrollArea* scrolled = makeScrolled(content);
    scrolled->setAccessibleName(tr("Explanations"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(scrolled, 1);
    layout->addWidget(m_checkRow);
    layout->addWidget(m_result);
    m_result->hide();

    connect(&workspace, &Workspace::changed, this, &WhyPanel::invalidate);
    connect(&preferences, &Preferences::lookChanged, this, [this] {
        clear();
        invalidate();
    });
    connect(&m_checking, &Job::abandoned, this, [this] { showText(m_result, {}); });
}

QWidget* WhyPanel::makeCheckRow()
{
    QSpinBox* side = makeSpinBox(tr("Side of the board to check"), 1, windowLimits.tableSide);
    side->setValue(1000);
    auto* row = new QWidget;
    QHBoxLayout* layout = makeRow({makeLabel(tr("Compare all four on a board of side"), "muted"), side,
                                   makeButton(tr("Check"), this, [this, side] {
                                       side->interpretText();
                                       check(side->value());
                                   })});
    layout->setStretch(0, 1);
    row->setLayout(layout);
    return row;
}

void WhyPanel::check(int side)
{
    showText(m_result, tr("Checking…"));
    m_checking.start(
        tr("Checking the four descriptions"),
        [side](Progress& progress) { return checkDescriptions(side, progress); },
        [this](const DescriptionCheck& check) {
            const QString counts = tr("Cold squares: %1 by the formula, %2 by the greedy rule, %3 by "
                                      "Fibonacci digits, %4 by the mex.")
                                       .arg(check.counts[0])
                                       .arg(check.counts[1])
                                       .arg(check.counts[2])
                                       .arg(check.counts[3]);
            showText(m_result, counts + u' ' +
                                   (check.differences.empty()
                                        ? tr("The four sets are the same.")
                                        : tr("They first differ at %1.")
                                              .arg(shortText(check.differences.front().cell.square()))));
        });
}

int WhyPanel::columnCount() const
{
    return width() >= 33 * m_preferences.look().textSize ? 2 : 1;
}

void WhyPanel::resizeEvent(QResizeEvent* /*event*/)
{
    invalidate();
}

void WhyPanel::clear()
{
    m_shownTexts.clear();
    while (const QLayoutItem* item = m_cards->itemAt(0))
        delete item->widget();
    m_checking.discard();
    showText(m_result, {});
}

void WhyPanel::refresh()
{
    const Stage& stage = m_workspace.stage();
    GameModel& game = m_workspace.game();
    const Square square = stage.staging().selection.value_or(game.position().queens[game.activeQueen()]);
    Explanations explanations{{tr("Answers are hidden"),
                               tr("This panel explains why a square is cold or hot, once they are shown.")}};
    if (stage.tells(Layer::Verdicts)) {
        game.solutions().cover(square);
        if (stage.tells(Layer::Grundy) && square.larger() < windowLimits.tableSide)
            game.solutions().coverGrundy(square);
        explanations = explainSquare(game.solutions(), square, stage);
        // The square alone does not decide these positions.
        if (game.position().queens.size() > 1)
            explanations.front().text.prepend(
                tr("This is for a lone queen. With several, see the Grundy panel.") + u'\n');
        else if (!game.rules().hasPlainTurns())
            explanations.front().text.prepend(
                tr("This is for a game that starts there, before any pawn or imitation.") + u'\n');
    }
    const int columns = explanations.size() > 2 ? columnCount() : 1;
    m_checkRow->setVisible(game.variant().design().hasFourDescriptions && explanations.size() > 4 &&
                           !m_preferences.isPresenting());
    QStringList texts{QString::number(columns)};
    for (const Explanation& explanation : explanations)
        texts << explanation.title << explanation.text;
    if (texts == m_shownTexts)
        return;
    clear();
    m_shownTexts = texts;

    // The cards with a diagram come first, and so share a row.
    const auto rank = [](const Explanation& each) {
        return !each.digitRows.empty() ? 0 : !each.tiles.empty() ? 1 : 2;
    };
    std::stable_sort(explanations.begin() + 1, explanations.end(),
                     [&](const Explanation& a, const Explanation& b) { return rank(a) < rank(b); });
    m_cards->addWidget(makeExplanationCard(explanations.front(), m_preferences.look()), 0, 0, 1, columns);
    for (int index = 1; index < std::ssize(explanations); ++index)
        m_cards->addWidget(makeExplanationCard(explanations[index], m_preferences.look()),
                           1 + (index - 1) / columns, (index - 1) % columns);
    m_cards->setColumnStretch(0, 1);
    m_cards->setColumnStretch(1, columns - 1);
}

} // namespace wythoff
