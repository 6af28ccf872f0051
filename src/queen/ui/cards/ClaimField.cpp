#include "queen/ui/cards/ClaimField.h"

#include "common/widgets/Labels.h"
#include "queen/text/FormulaText.h"
#include "queen/text/ProofText.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace wythoff {

ClaimField::ClaimField(const GameModel& game, DisplayModel& display, const SnapshotModel& snapshots)
    : m_game(game), m_display(display), m_snapshots(snapshots), m_claim(new QLineEdit),
      m_verdict(makeLabel({})), m_checking(game.activity())
{
    m_claim->setObjectName("claim");
    m_claim->setAccessibleName(tr("Your claim: cold just where"));
    m_claim->setPlaceholderText(tr("your claim"));
    m_claim->setToolTip(tr("A condition on x and y. Enter proves it, or shows a square where it is wrong."));
    m_claim->setLayoutDirection(Qt::LeftToRight);
    m_verdict->setObjectName("claimVerdict");
    m_verdict->hide();
    auto* button = new QPushButton(tr("Check"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(6);
    layout->setVerticalSpacing(4);
    QLabel* label = makeLabel(tr("Cold just where"), "muted", false);
    label->setMinimumWidth(30);
    layout->addWidget(label, 0, 0);
    layout->addWidget(m_claim, 0, 1);
    layout->addWidget(button, 0, 2);
    layout->addWidget(m_verdict, 1, 0, 1, 3);
    setFocusProxy(m_claim);
    if (!snapshots.current().hasColdSquares)
        hide();
    connect(m_claim, &QLineEdit::returnPressed, this, &ClaimField::check);
    connect(button, &QPushButton::clicked, this, &ClaimField::check);
    connect(m_claim, &QLineEdit::textEdited, this, &ClaimField::forgetVerdict);
    connect(&m_checking, &Job::abandoned, this, &ClaimField::forgetVerdict);
    game.onChange(GameModel::Started, this, &ClaimField::forgetVerdict);
    snapshots.onChange(SnapshotModel::anyChange, this, &ClaimField::followAnswers);
}

// A true claim is the answer, and so is a square that refutes a false one.
void ClaimField::followAnswers()
{
    const bool mayShow = m_snapshots.current().hasColdSquares;
    if (!mayShow)
        forgetVerdict();
    setVisible(mayShow);
}

void ClaimField::forgetVerdict()
{
    m_checking.discard();
    showText(m_verdict, {});
}

void ClaimField::check()
{
    forgetVerdict();
    try {
        m_checking.start(
            tr("Checking your claim"),
            [variant = m_game.variant(), claim = readClaim(m_claim->text())](Progress& progress) {
                return judgeClaim(variant.rules(), variant.method(), claim, usualClaimSide, progress);
            },
            [this](const ClaimVerdict& verdict) {
                showText(m_verdict, claimText(verdict));
                if (verdict.kind == ClaimVerdict::Kind::Different)
                    m_display.goTo(verdict.square);
            });
    } catch (const FormulaMistake& mistake) {
        showText(m_verdict, mistake.message());
        m_claim->setSelection(static_cast<int>(mistake.begin), static_cast<int>(mistake.end - mistake.begin));
    } catch (const InputError& error) {
        showText(m_verdict, error.message());
    }
}

} // namespace wythoff
