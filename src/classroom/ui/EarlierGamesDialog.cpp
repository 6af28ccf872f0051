#include "classroom/ui/EarlierGamesDialog.h"

#include "common/text/InputError.h"
#include "common/widgets/Dialogs.h"
#include "ui_EarlierGamesDialog.h"

#include <QScreen>
#include <QTimer>

namespace wythoff {

EarlierGamesDialog::EarlierGamesDialog(Classroom& classroom, Shell& shell, QWidget* parent)
    : QDialog(parent), m_classroom(classroom), m_shell(shell), m_games(classroom.earlier().all()),
      m_form(std::make_unique<Ui::EarlierGamesDialog>())
{
    m_form->setupUi(this);
    m_form->list->setIconSize(QSize(7, 6) * fontMetrics().height());
    resize((QSize(36, 34) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));
    connect(m_form->list, &QListWidget::doubleClicked, this, &EarlierGamesDialog::bringBack);
    connect(m_form->bringBack, &QPushButton::clicked, this, &EarlierGamesDialog::bringBack);
    connect(m_form->closeButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_form->forget, &QPushButton::clicked, this, [this] {
        m_classroom.earlier().remove(m_games.takeAt(m_form->list->currentRow()));
        delete m_form->list->currentItem();
        m_form->forget->setEnabled(!m_games.isEmpty());
        m_form->bringBack->setEnabled(!m_games.isEmpty());
        m_drawn = std::max(0, m_drawn - 1); // The rows have moved up.
    });
    m_form->bringBack->setDefault(true);
    fill();
    drawNext();
}

EarlierGamesDialog::~EarlierGamesDialog() = default;

void EarlierGamesDialog::fill()
{
    QPixmap blank(m_form->list->iconSize());
    blank.fill(Qt::transparent);
    for (const EarlierGame& game : std::as_const(m_games)) {
        QStringList lines{QLocale().toString(game.time.toLocalTime(), QLocale::ShortFormat)};
        if (game.lesson.isEmpty())
            lines.prepend(m_classroom.boards().named(game.page).summarise(JsonField(game.work)).title);
        else
            lines.prepend(tr("Lesson: %1, step %2")
                              .arg(game.lesson["lesson"]["title"].toString().left(200).simplified(),
                                   QString::number(game.lesson["step"].toInt() + 1)));
        if (game.isUnsavedLesson())
            lines << tr("It has changes that are not saved.");
        m_form->list->addItem(new QListWidgetItem(blank, lines.join(u'\n')));
    }
    m_form->list->setCurrentRow(0);
}

void EarlierGamesDialog::drawNext()
{
    if (m_drawn >= m_games.size())
        return;
    const int row = m_drawn++;
    const EarlierGame& game = m_games[row];
    if (!game.work.isEmpty()) // A lesson may have no steps.
        m_form->list->item(row)->setIcon(m_shell.iconOf(
            game.page, m_classroom.boards().named(game.page).summarise(JsonField(game.work)).scene,
            m_form->list->iconSize()));
    QTimer::singleShot(0, this, &EarlierGamesDialog::drawNext);
}

void EarlierGamesDialog::bringBack()
{
    try {
        m_classroom.bringBack(m_games.at(m_form->list->currentRow()));
        accept();
    } catch (const InputError& error) {
        showError(this, tr("It could not be brought back."), error.message());
    }
}

} // namespace wythoff
