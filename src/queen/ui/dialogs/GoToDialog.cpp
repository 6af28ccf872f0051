#include "queen/ui/dialogs/GoToDialog.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "common/widgets/Labels.h"
#include "queen/text/SquareText.h"
#include "ui_GoToDialog.h"

namespace wythoff {

GoToDialog::GoToDialog(DisplayModel& display, const SnapshotModel& snapshots, SolveScheduler& scheduler,
                       Kind kind, QWidget* parent)
    : QDialog(parent), m_display(display), m_snapshots(snapshots), m_scheduler(scheduler),
      m_form(std::make_unique<Ui::GoToDialog>())
{
    m_form->setupUi(this);
    setRole(m_form->error, "error");
    setRole(m_form->hint, "muted");
    m_form->error->hide();
    m_form->where->setLayoutDirection(Qt::LeftToRight);
    m_form->where->setFocus();
    m_form->kind->setCurrentIndex(kind);
    m_form->kind->setEnabled(snapshots.current().hasColdSquares);
    const auto showHint = [this] {
        m_form->hint->setText(
            tr("For example %1")
                .arg(leftToRight(m_form->kind->currentIndex() == ToPair ? "10^100" : "10^50, 3*10^50")));
    };
    showHint();
    connect(m_form->kind, &QComboBox::currentIndexChanged, this, showHint);
    snapshots.onChange(SnapshotModel::AnswersChanged, this, [this] {
        if (std::exchange(m_waiting, false) && isVisible())
            accept();
    });
}

GoToDialog::~GoToDialog() = default;

std::optional<Square> GoToDialog::typedPair()
{
    const BigInt number = NumberReader(windowLimits.formulaDigits).number(m_form->where->text());
    const SolutionPtr solution = m_snapshots.current().solution;
    const std::optional<BigInt> known = solution->pairCount();
    if (known && number >= *known) {
        m_scheduler.coverPairs(number + 1);
        if (!m_scheduler.isWorking())
            throw InputError(
                tr("That pair is not known: this rule is solved for n below %1.").arg(shortText(*known)));
        return std::nullopt;
    }
    const Square pair = solution->pair(number);
    if (pair.y > largestWindowPile())
        throw InputError(
            tr("That pair lies past the board’s limit of %1 digits.").arg(windowLimits.formulaDigits));
    return pair;
}

void GoToDialog::accept()
{
    try {
        const std::optional<Square> square =
            m_form->kind->currentIndex() == ToPair
                ? typedPair()
                : readSquare(NumberReader(windowLimits.formulaDigits), m_form->where->text());
        m_waiting = !square;
        if (m_waiting) {
            m_form->hint->setText(tr("Solving that far…"));
            return;
        }
        m_snapshots.current().variant.requireOnBoard(*square);
        m_display.goTo(*square);
        QDialog::accept();
    } catch (const InputError& error) {
        showText(m_form->error, error.message());
        adjustSize();
    }
}

} // namespace wythoff
