#include "queen/ui/cards/LadderCard.h"

#include "common/widgets/Dialogs.h"
#include "common/widgets/Labels.h"
#include "ui_LadderCard.h"

#include <QMessageBox>
#include <QTimer>

namespace wythoff {

LadderCard::LadderCard(Ladder& ladder, const LessonModel& lesson, const std::function<void(int)>& start)
    : m_ladder(ladder), m_names(Ladder::names()), m_form(std::make_unique<Ui::LadderCard>())
{
    m_form->setupUi(this);
    setRole(this, "card");
    m_form->list->addItems(m_names);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(m_form->list, signal, this, [start](const QModelIndex& index) { start(index.row()); });
    connect(m_form->start, &QPushButton::clicked, this, [start, &ladder] { start(ladder.firstUnsolved()); });
    connect(m_form->clear, &QPushButton::clicked, this, &LadderCard::askToClear);
    connect(m_form->leave, &QPushButton::clicked, &ladder, &Ladder::leave);
    connect(
        &ladder, &Ladder::listedChanged, this,
        [this] {
            if (isVisible() && !m_ladder.current())
                m_form->list->setFocus();
        },
        Qt::QueuedConnection);
    connect(&ladder, &Ladder::solvedChanged, this, &LadderCard::refresh);
    connect(&lesson, &LessonModel::stepEntered, this, &LadderCard::refresh);
    connect(&lesson, &LessonModel::closed, this, &LadderCard::refresh);
    refresh();
}

LadderCard::~LadderCard() = default;

void LadderCard::refresh()
{
    for (int index = 0; index < m_ladder.size(); ++index) {
        const QString name = QStringLiteral("%1. %2").arg(QString::number(index + 1), m_names[index]);
        QListWidgetItem* item = m_form->list->item(index);
        item->setText(m_ladder.isSolved(index) ? name + "  ✓" : name);
        item->setData(Qt::AccessibleTextRole, m_ladder.isSolved(index) ? tr("%1, solved").arg(name) : name);
    }
    m_form->list->setCurrentRow(m_ladder.current().value_or(-1));
    // Later, because the list takes the room that the new challenge's caption leaves.
    QTimer::singleShot(0, this, [this] {
        m_form->list->scrollTo(m_form->list->currentIndex(), QAbstractItemView::PositionAtCenter);
    });
    m_form->count->setText(tr("%1 of %2 solved").arg(m_ladder.solvedCount()).arg(m_ladder.size()));
    m_form->start->setText(m_ladder.solvedCount() == 0 ? tr("Start") : tr("Go on"));
    m_form->start->setVisible(!m_ladder.current());
    m_form->clear->setEnabled(m_ladder.solvedCount() > 0);
}

void LadderCard::askToClear()
{
    auto* box = new QMessageBox(QMessageBox::Question, tr("Challenges"),
                                tr("Forget which challenges have been solved?"),
                                QMessageBox::Yes | QMessageBox::No, this);
    box->setDefaultButton(QMessageBox::No);
    connect(box, &QDialog::finished, this, [this](int answer) {
        if (answer == QMessageBox::Yes)
            m_ladder.setSolvedKeys({});
    });
    openOnce(box);
}

} // namespace wythoff
