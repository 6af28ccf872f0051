#include "gallery/ui/SetupCard.h"

#include "common/widgets/Labels.h"
#include "ui_SetupCard.h"

namespace wythoff::gallery {

SetupCard::SetupCard(const PlayModel& play, Setup& setup)
    : m_play(play), m_setup(setup), m_form(std::make_unique<Ui::SetupCard>())
{
    m_form->setupUi(this);
    setRole(this, "card");
    m_form->position->setLayoutDirection(Qt::LeftToRight);
    connect(m_form->position, &QPlainTextEdit::textChanged, this,
            [this, &setup] { setup.setText(m_form->position->toPlainText()); });
    connect(m_form->finish, &QPushButton::clicked, &setup, &Setup::finish);
    connect(m_form->cancel, &QPushButton::clicked, &setup, &Setup::cancel);
    connect(&setup, &Setup::changed, this, &SetupCard::refresh);
    refresh();
}

SetupCard::~SetupCard() = default;

void SetupCard::refresh()
{
    if (!m_setup.isOpen())
        return;
    const Board& board = m_setup.board();
    m_form->clicks->setText(
        std::holds_alternative<Network>(board)
            ? tr("Click free space for a new dot. Drag from dot to dot for a link, or to free space to move "
                 "the dot. Click a link to claim it. A right click removes a dot or a link.")
        : std::holds_alternative<Heaps>(board) || std::holds_alternative<CoinRow>(board)
            ? tr("A click adds 1, and a right click takes 1 away. Or type the position here.")
            : tr("Click the board to change it, or type the position here."));
    if (m_form->position->toPlainText() != m_setup.text()) {
        const QSignalBlocker quiet(m_form->position);
        m_form->position->setPlainText(m_setup.text());
    }
    const QString notation = m_play.game().info().notation;
    showText(m_form->error, QString(m_setup.error()).remove(notation).trimmed());
    m_form->notation->setText(notation);
    m_form->finish->setEnabled(m_setup.error().isEmpty());
}

} // namespace wythoff::gallery
