#include "queen/ui/panels/WhyPanel.h"

#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "queen/model/Reasons.h"
#include "queen/solver/analysis/FourDescriptions.h"
#include "queen/text/SquareText.h"
#include "queen/ui/panels/ExplanationCard.h"
#include "ui_WhyPanel.h"

#include <QTimer>

namespace wythoff {

WhyPanel::WhyPanel(const GameModel& game, const DisplayModel& display, const SnapshotModel& snapshots,
                   const Preferences& preferences)
    : m_snapshots(snapshots), m_preferences(preferences), m_form(std::make_unique<Ui::WhyPanel>()),
      m_checking(game.activity())
{
    m_form->setupUi(this);
    setUpScrolled(m_form->explanations);
    setUpSpinBox(m_form->side, 1, windowLimits.tableSide);
    m_form->side->setValue(1000);
    m_form->result->hide();

    connect(m_form->check, &QPushButton::clicked, this, [this] {
        m_form->side->interpretText();
        check(m_form->side->value());
    });
    connect(&m_checking, &Job::abandoned, this, &WhyPanel::stopChecking);
    game.onChange(GameModel::Started, this, &WhyPanel::stopChecking);
    display.onChange(DisplayModel::Withdrawn, this, &WhyPanel::stopChecking);
    snapshots.onChange(SnapshotModel::PositionChanged | SnapshotModel::AnswersChanged, this,
                       &WhyPanel::invalidate);
    game.onChange(GameModel::DraftChanged, this, &WhyPanel::invalidate);
    display.onChange(DisplayModel::SelectionChanged, this, &WhyPanel::invalidate);
    connect(&preferences, &Preferences::presentingChanged, this, &WhyPanel::invalidate);
    connect(&preferences, &Preferences::lookChanged, this, [this] {
        clear();
        invalidate();
    });
}

WhyPanel::~WhyPanel() = default;

void WhyPanel::stopChecking()
{
    m_checking.discard();
    showText(m_form->result, {});
}

void WhyPanel::check(int side)
{
    showText(m_form->result, tr("Checking…"));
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
            showText(m_form->result,
                     counts + u' ' +
                         (check.differences.empty()
                              ? tr("The four sets are the same.")
                              : tr("They first differ at %1.")
                                    .arg(shortText(check.differences.front().cell.square()))));
        });
}

int WhyPanel::columnCount() const
{
    return width() >= 36 * m_preferences.look().textSize ? 4 : 2;
}

QWidget* WhyPanel::makeChooser(const Explanations& explanations)
{
    auto* chooser = new QWidget;
    setRole(chooser, "inset");
    auto* segments = new QGridLayout(chooser);
    segments->setContentsMargins(2, 2, 2, 2);
    segments->setSpacing(0);
    const int columns = columnCount();
    for (int index = 1; index < std::ssize(explanations); ++index) {
        auto* segment = new QToolButton;
        setRole(segment, "segment");
        segment->setText(explanations[index].title);
        segment->setCheckable(true);
        segment->setAutoExclusive(true);
        segment->setChecked(index == m_chosen);
        segment->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(segment, &QToolButton::clicked, this, [this, index] {
            m_chosen = index;
            for (int card = 1; m_form->cards->itemAtPosition(card + 1, 0) != nullptr; ++card)
                m_form->cards->itemAtPosition(card + 1, 0)->widget()->setVisible(card == index);
        });
        segments->addWidget(segment, (index - 1) / columns, (index - 1) % columns);
    }
    return chooser;
}

void WhyPanel::resizeEvent(QResizeEvent* /*event*/)
{
    // Later, because a new style sheet resizes the panel while Qt still holds a list of its cards.
    QTimer::singleShot(0, this, &WhyPanel::invalidate);
}

void WhyPanel::clear()
{
    m_shownTexts.clear();
    while (const QLayoutItem* item = m_form->cards->itemAt(0))
        delete item->widget();
}

void WhyPanel::refresh()
{
    const Snapshot& shown = m_snapshots.current();
    const Square square = shown.display.selection.value_or(shown.position.queens[shown.activeQueen]);
    Explanations explanations{{tr("Answers are hidden"),
                               tr("This panel explains why a square is cold or hot, once they are shown.")}};
    if (shown.judge) {
        explanations = explainSquare(shown.variant, shown, square);
        // The square alone does not decide these positions.
        if (shown.position.queens.size() > 1)
            explanations.front().text.prepend(
                tr("This is for a lone queen. With several, see the Grundy panel.") + u'\n');
        else if (!shown.variant.rules().hasPlainTurns())
            explanations.front().text.prepend(
                tr("This is for a game that starts there, before any pawn or imitation.") + u'\n');
    }

    m_form->checking->setVisible(shown.variant.design().hasFourDescriptions && explanations.size() > 4 &&
                                 !m_preferences.isPresenting());
    QStringList texts{QString::number(columnCount())};
    for (const Explanation& explanation : explanations)
        texts << explanation.title << explanation.text;
    if (texts == m_shownTexts)
        return;
    clear();
    m_shownTexts = texts;

    // The descriptions with a diagram come first.
    const auto rank = [](const Explanation& each) {
        return !each.digitRows.empty() ? 0 : !each.tiles.empty() ? 1 : 2;
    };
    std::stable_sort(explanations.begin() + 1, explanations.end(),
                     [&](const Explanation& a, const Explanation& b) { return rank(a) < rank(b); });
    m_form->cards->addWidget(makeExplanationCard(explanations.front(), m_preferences.look()), 0, 0);
    // Together they would not fit, so one shows at a time, and the chooser names it.
    const bool hasChooser = explanations.size() > 2;
    m_chosen = m_chosen < std::ssize(explanations) ? m_chosen : 1;
    if (hasChooser)
        m_form->cards->addWidget(makeChooser(explanations), 1, 0);
    for (int index = 1; index < std::ssize(explanations); ++index) {
        if (hasChooser)
            explanations[index].title.clear();
        QWidget* card = makeExplanationCard(explanations[index], m_preferences.look());
        m_form->cards->addWidget(card, index + 1, 0);
        card->setVisible(index == m_chosen);
    }
}

} // namespace wythoff
