#include "gallery/ui/MoveBar.h"

#include "ui_MoveBar.h"

namespace wythoff::gallery {

MoveBar::MoveBar(MoveEntry& entry) : m_entry(entry), m_form(std::make_unique<Ui::MoveBar>())
{
    m_form->setupUi(this);
    m_form->amount->setLayoutDirection(Qt::LeftToRight);
    m_form->finish->setToolTip(QKeySequence(Qt::Key_M).toString(QKeySequence::NativeText));
    connect(m_form->amount, &QLineEdit::textEdited, &entry, &MoveEntry::setAmount);
    connect(m_form->finish, &QPushButton::clicked, &entry, &MoveEntry::finish);
    connect(m_form->cancel, &QPushButton::clicked, &entry, &MoveEntry::cancel);
    connect(&entry, &MoveEntry::changed, this, &MoveBar::refresh);
    refresh();
}

MoveBar::~MoveBar() = default;

// Room for two lines, so that the board keeps its size as messages and buttons come and go.
QSize MoveBar::minimumSizeHint() const
{
    return {0, 2 * fontMetrics().lineSpacing() + 14};
}

void MoveBar::refresh()
{
    m_form->message->setText(m_entry.message());
    if (m_form->amount->text() != m_entry.amountText())
        m_form->amount->setText(m_entry.amountText());
    m_form->amount->setVisible(m_entry.needsAmount());
    m_form->amountLabel->setVisible(m_entry.needsAmount());
    m_form->finish->setVisible(m_entry.canFinish());
    m_form->cancel->setVisible(!m_entry.draft().empty());
}

} // namespace wythoff::gallery
