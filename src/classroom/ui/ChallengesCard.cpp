#include "classroom/ui/ChallengesCard.h"

#include "common/widgets/Dialogs.h"
#include "common/widgets/Labels.h"
#include "ui_ChallengesCard.h"

#include <QMessageBox>
#include <QTimer>

namespace wythoff {

ChallengesCard::ChallengesCard(Challenges& challenges, const LessonPlayer& player,
                               const std::function<void(int)>& start)
    : m_challenges(challenges), m_names(Challenges::names()), m_form(std::make_unique<Ui::ChallengesCard>())
{
    m_form->setupUi(this);
    setRole(this, "card");
    m_form->list->addItems(m_names);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(m_form->list, signal, this, [start](const QModelIndex& index) { start(index.row()); });
    connect(m_form->start, &QPushButton::clicked, this,
            [start, &challenges] { start(challenges.firstUnsolved()); });
    connect(m_form->clear, &QPushButton::clicked, this, &ChallengesCard::askToClear);
    connect(m_form->leave, &QPushButton::clicked, &challenges, &Challenges::leave);
    challenges.onChange(Challenges::ListedChanged, this, [this] {
        QTimer::singleShot(0, this, [this] {
            if (isVisible() && !m_challenges.current())
                m_form->list->setFocus();
        });
    });
    challenges.onChange(Challenges::SolvedChanged, this, &ChallengesCard::refresh);
    player.onChange(LessonPlayer::StepEntered, this, &ChallengesCard::refresh);
    refresh();
}

ChallengesCard::~ChallengesCard() = default;

void ChallengesCard::refresh()
{
    for (int index = 0; index < m_challenges.size(); ++index) {
        const QString name = QStringLiteral("%1. %2").arg(QString::number(index + 1), m_names[index]);
        QListWidgetItem* item = m_form->list->item(index);
        item->setText(m_challenges.isSolved(index) ? name + "  ✓" : name);
        item->setData(Qt::AccessibleTextRole,
                      m_challenges.isSolved(index) ? tr("%1, solved").arg(name) : name);
    }
    m_form->list->setCurrentRow(m_challenges.current().value_or(-1));
    // Later, because the list takes the room that the new challenge's caption leaves.
    QTimer::singleShot(0, this, [this] {
        m_form->list->scrollTo(m_form->list->currentIndex(), QAbstractItemView::PositionAtCenter);
    });
    m_form->count->setText(tr("%1 of %2 solved").arg(m_challenges.solvedCount()).arg(m_challenges.size()));
    m_form->start->setText(m_challenges.solvedCount() == 0 ? tr("Start") : tr("Go on"));
    m_form->start->setVisible(!m_challenges.current());
    m_form->clear->setEnabled(m_challenges.solvedCount() > 0);
}

void ChallengesCard::askToClear()
{
    auto* box = new QMessageBox(QMessageBox::Question, tr("Challenges"),
                                tr("Forget which challenges have been solved?"),
                                QMessageBox::Yes | QMessageBox::No, this);
    box->setDefaultButton(QMessageBox::No);
    connect(box, &QDialog::finished, this, [this](int answer) {
        if (answer == QMessageBox::Yes)
            m_challenges.setSolvedKeys({});
    });
    openOnce(box);
}

} // namespace wythoff
