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
    connect(m_form->asText, &QCheckBox::toggled, this, &SetupCard::refresh);
    connect(&setup, &Setup::changed, this, &SetupCard::refresh);
    refresh();
}

SetupCard::~SetupCard() = default;

QString SetupCard::clickHelp(const Board& board)
{
    if (std::holds_alternative<Network>(board))
        return tr("Click free space for a new dot. Drag from dot to dot for a link, or to free space to move "
                  "the dot. Click a link to claim it. A right click removes a dot or a link.");
    if (std::holds_alternative<Heaps>(board) || std::holds_alternative<CoinRow>(board))
        return tr("A click adds 1, and a right click takes 1 away. The + and − at the side add or remove a "
                  "pile or a coin.");
    if (std::holds_alternative<Cakes>(board))
        return tr("A click on a line cuts there, and a right click takes that cake away.");
    if (std::holds_alternative<Sum>(board))
        return tr("Type or paste a sum here. A click on a box makes that move, and a right click takes its "
                  "tree away.");
    return hasMovingPieces(board) ? tr("Click a square again and again to choose what it holds. The + and − "
                                       "at the edges resize the board.")
                                  : tr("Click the board to change it. The + and − at its edges resize it.");
}

void SetupCard::refresh()
{
    if (!m_setup.isOpen())
        return;
    m_form->clicks->setText(clickHelp(m_setup.board()));
    if (m_form->position->toPlainText() != m_setup.text()) {
        const QSignalBlocker quiet(m_form->position);
        // Breaking very long words only where they must takes Qt quadratic time.
        m_form->position->setWordWrapMode(m_setup.text().size() > 2000
                                              ? QTextOption::WrapAnywhere
                                              : QTextOption::WrapAtWordBoundaryOrAnywhere);
        m_form->position->setPlainText(m_setup.text());
    }
    const QString notation = m_play.game().info().notation;
    showText(m_form->error, QString(m_setup.error()).remove(notation).trimmed());
    // A sum is its notation, and a text that is refused must be seen to be mended.
    const bool needsText =
        std::holds_alternative<Sum>(m_setup.board()) || m_setup.text() != textOf(m_setup.board());
    m_form->asText->setChecked(m_form->asText->isChecked() || needsText);
    m_form->position->setVisible(m_form->asText->isChecked());
    showText(m_form->notation, m_form->asText->isChecked() ? notation : QString());
    m_form->finish->setEnabled(m_setup.error().isEmpty());
}

} // namespace wythoff::gallery
