#include "classroom/ui/NewGameDialog.h"

#include "common/text/InputError.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "ui_NewGameDialog.h"

#include <QScreen>

namespace wythoff {

NewGameDialog::NewGameDialog(const LessonBoard& board, std::unique_ptr<Starts> starts, const Shell& shell,
                             QWidget* parent)
    : QDialog(parent), m_game(board.timeline()), m_page(board.page()), m_starts(std::move(starts)),
      m_shell(shell), m_form(std::make_unique<Ui::NewGameDialog>()),
      m_score(m_game.players().areTwoPeople() ? m_game.score() : std::array{0, 0})
{
    m_form->setupUi(this);
    const QSize picture = QSize(6, 5) * std::min(fontMetrics().height(), 18);
    m_form->pictures->setIconSize(picture);
    m_form->pictures->setGridSize(picture + QSize(14, 12 + fontMetrics().height()));
    m_form->pictures->setMinimumHeight(m_form->pictures->gridSize().height() + 8);
    showPlayers();
    m_starts->addRows(*m_form->form);
    addSizes();
    showOffered();
    for (QComboBox* box : {m_form->players, m_form->side})
        connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::followPlayers);
    connect(m_starts.get(), &Starts::changed, this, &NewGameDialog::showOffered);
    connect(m_form->pictures, &QListWidget::currentRowChanged, m_starts.get(), &Starts::usePicture);
    connect(m_form->pictures, &QListWidget::clicked, m_starts.get(), &Starts::usePicture);
    connect(m_form->pictures, &QListWidget::doubleClicked, this, &NewGameDialog::accept);
    connect(m_form->random, &QPushButton::clicked, this, [this] { makeOwn(&Starts::atRandom); });
    connect(m_form->buttons, &QDialogButtonBox::accepted, this, &NewGameDialog::accept);
    connect(m_form->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_form->buttons->button(QDialogButtonBox::Ok)->setText(tr("Play"));
    followPlayers();
    const QSize grid = m_form->pictures->gridSize();
    resize(QSize(std::max(sizeHint().width(), 5 * grid.width() + 50),
                 minimumSizeHint().height() + grid.height() + 10)
               .boundedTo(screen()->availableSize() * 0.92));
}

NewGameDialog::~NewGameDialog() = default;

void NewGameDialog::showPlayers()
{
    const Players& now = m_game.players();
    // Where the sides are alike, the person is always the first.
    const bool swaps = now.isYou(1) && m_game.role(0).isEmpty();
    m_form->players->setCurrentIndex(now.isComputer[0] != now.isComputer[1] ? 0 : now.isComputer[0] ? 2 : 1);
    m_form->side->addItems({m_game.role(0), m_game.role(1)});
    m_form->side->setCurrentIndex(now.isYou(1) && !swaps ? 1 : 0);
    m_form->skill->setCurrentIndex(static_cast<int>(now.skill));
    m_form->begins->addItems({QString(), QString()});
    m_form->begins->setCurrentIndex(swaps || m_game.takesTurnsToBegin() ? 1 - m_game.beginner()
                                                                        : m_game.beginner());
    for (const int side : {0, 1}) {
        QLineEdit* name = side == 0 ? m_form->firstName : m_form->secondName;
        name->setMaxLength(longestPlayerName);
        name->setPlaceholderText(playerName({{false, false}}, {}, side, m_game.role(side)));
        name->setText(m_game.match().names.at(side));
        connect(name, &QLineEdit::textEdited, this, &NewGameDialog::followPlayers);
    }
    m_form->keepScore->setText(tr("Go on from the score %1").arg(m_game.scoreText()));
    m_form->keepScore->setChecked(true);
}

Players NewGameDialog::players() const
{
    const int choice = m_form->players->currentIndex();
    const bool isSecond = m_form->side->currentIndex() == 1;
    return {choice == 0 ? std::array{isSecond, !isSecond} : std::array{choice == 2, choice == 2},
            static_cast<Skill>(m_form->skill->currentIndex())};
}

Match NewGameDialog::match() const
{
    Match match{{m_form->firstName->text().trimmed(), m_form->secondName->text().trimmed()}};
    if (players().areTwoPeople() && m_form->keepScore->isChecked())
        match.earlierWins = m_score;
    return match;
}

void NewGameDialog::followPlayers()
{
    const bool twoPeople = players().areTwoPeople();
    for (const int side : {0, 1})
        m_form->begins->setItemText(side, playerName(players(), match(), side, m_game.role(side)));
    m_form->form->setRowVisible(m_form->names, twoPeople);
    m_form->form->setRowVisible(m_form->keepScore, twoPeople && m_score != std::array{0, 0});
    m_form->form->setRowVisible(m_form->side,
                                m_form->players->currentIndex() == 0 && !m_game.role(0).isEmpty());
    m_form->form->setRowVisible(m_form->skill, !twoPeople);
}

void NewGameDialog::addSizes()
{
    QWidget* before = m_form->pictures;
    for (const Starts::Size& size : m_starts->sizes()) {
        QSpinBox* box = m_sizes.emplace_back(makeSpinBox(size.name, size.least, size.most));
        box->setValue(size.usual);
        m_form->sizes->insertWidget(m_form->sizes->count() - 2, makeLabel(size.name, "", false));
        m_form->sizes->insertWidget(m_form->sizes->count() - 2, box);
        setTabOrder(before, box);
        before = box;
        connect(box, &QSpinBox::valueChanged, this, [this] { makeOwn(&Starts::ofSize); });
    }
}

bool NewGameDialog::attempt(const std::function<void()>& action)
{
    try {
        showText(m_form->error, {});
        action();
        return true;
    } catch (const InputError& error) {
        showText(m_form->error, error.message());
        return false;
    }
}

void NewGameDialog::addPicture(const Starts::Start& start)
{
    auto* item = new QListWidgetItem(m_shell.iconOf(m_page, start.scene, m_form->pictures->iconSize()),
                                     start.name, m_form->pictures);
    item->setData(Qt::UserRole, start.scene);
    // A long name widens all the cells, up to two pictures.
    const int width =
        std::min(fontMetrics().horizontalAdvance(start.name) + 14, 2 * m_form->pictures->iconSize().width());
    m_form->pictures->setGridSize(m_form->pictures->gridSize().expandedTo({width, 0}));
}

void NewGameDialog::showOffered()
{
    attempt([this] {
        const QList<Starts::Start> starts = m_starts->offered();
        m_form->pictures->clear();
        for (const Starts::Start& start : starts)
            addPicture(start);
        m_offered = m_form->pictures->count();
        m_form->pictures->setCurrentRow(0);
    });
}

void NewGameDialog::makeOwn(Starts::Start (Starts::*make)(const QList<int>&) const)
{
    QList<int> sizes;
    for (const QSpinBox* box : std::as_const(m_sizes))
        sizes << box->value();
    attempt([&] {
        const Starts::Start start = (*m_starts.*make)(sizes);
        delete m_form->pictures->takeItem(m_offered);
        addPicture(start);
        m_form->pictures->setCurrentRow(m_offered);
    });
}

void NewGameDialog::accept()
{
    for (QSpinBox* box : std::as_const(m_sizes))
        box->interpretText();
    if (attempt([this] {
            m_starts->begin(m_form->pictures->currentItem()->data(Qt::UserRole).toJsonObject(), players(),
                            match(), m_form->begins->currentIndex());
        }))
        QDialog::accept();
}

} // namespace wythoff
