#include "queen/ui/dialogs/NewGameDialog.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "common/widgets/Labels.h"
#include "queen/model/Narration.h"
#include "queen/model/StartSquares.h"
#include "queen/text/SquareText.h"

#include "ui_NewGameDialog.h"

#include <QRegularExpression>

namespace wythoff {

NewGameDialog::NewGameDialog(GameModel& game, DisplayModel& display, BoardController& controller,
                             Messages& messages, QWidget* parent)
    : QDialog(parent), m_game(game), m_display(display), m_controller(controller), m_messages(messages),
      m_form(std::make_unique<Ui::NewGameDialog>()),
      m_score(game.players().areTwoPeople() ? game.score() : std::array{0, 0})
{
    m_form->setupUi(this);
    setRole(m_form->error, "error");
    setRole(m_form->queensNote, "muted");
    m_form->error->hide();
    m_form->queens->setLocale(QLocale::c());
    m_form->square->setLayoutDirection(Qt::LeftToRight);

    const std::array<bool, 2>& isComputer = game.players().isComputer;
    const Position& start = game.history().start();
    m_form->players->setCurrentIndex(isComputer[0] != isComputer[1] ? 0 : isComputer[0] ? 2 : 1);
    m_form->skill->setCurrentIndex(static_cast<int>(game.players().skill));
    m_form->begins->addItems({QString(), QString()});
    m_form->begins->setCurrentIndex(
        isComputer[0] != isComputer[1] ? static_cast<int>(isComputer.at(start.mover)) : start.mover);
    m_form->queens->setValue(static_cast<int>(start.queens.size()));
    QStringList squares;
    for (const Square& queen : start.queens)
        squares << fullText(queen);
    m_form->square->setPlaceholderText(tr("or type one, such as 25, 30"));
    connect(m_form->start, &QComboBox::activated, this, [this, last = squares.join(u' ')](int index) {
        m_form->square->setText(index == Typed ? last : QString());
    });
    try {
        game.variant().requireGrundyValues();
        m_form->queensNote->hide();
    } catch (const InputError& error) {
        m_form->queens->setEnabled(false);
        m_form->queensNote->setText(tr("One queen only. %1").arg(error.message()));
    }

    for (const int side : {0, 1}) {
        QLineEdit* name = side == 0 ? m_form->firstName : m_form->secondName;
        name->setMaxLength(longestPlayerName);
        name->setPlaceholderText(playerName({{false, false}}, {}, side));
        name->setText(game.game().match.names.at(side));
        connect(name, &QLineEdit::textEdited, this, &NewGameDialog::refresh);
    }
    m_form->keepScore->setText(tr("Go on from the score %1").arg(game.scoreText()));
    connect(m_form->players, &QComboBox::currentIndexChanged, this, &NewGameDialog::refresh);
    connect(m_form->square, &QLineEdit::textEdited, this, [this] { m_form->start->setCurrentIndex(Typed); });
    refresh();
}

NewGameDialog::~NewGameDialog() = default;

Players NewGameDialog::players() const
{
    const int choice = m_form->players->currentIndex();
    return {{choice == 2, choice != 1}, static_cast<Skill>(m_form->skill->currentIndex())};
}

Match NewGameDialog::match() const
{
    Match match{{m_form->firstName->text().trimmed(), m_form->secondName->text().trimmed()}};
    if (m_form->keepScore->isVisible() && m_form->keepScore->isChecked())
        match.earlierWins = m_score;
    return match;
}

void NewGameDialog::refresh()
{
    const bool twoPeople = players().areTwoPeople();
    for (const int player : {0, 1})
        m_form->begins->setItemText(player, playerName(players(), match(), player));
    m_form->form->setRowVisible(m_form->names, twoPeople);
    m_form->form->setRowVisible(m_form->keepScore, twoPeople && m_score != std::array{0, 0});
    m_form->form->setRowVisible(m_form->skill, !twoPeople);
}

std::vector<Square> NewGameDialog::typedQueens() const
{
    static const QRegularExpression betweenSquares(QStringLiteral(R"((?<=[)\]])[\s,;]*(?=[(\[]))"));
    std::vector<Square> queens;
    for (const QString& text : plainCharacters(m_form->square->text()).split(betweenSquares))
        queens.push_back(readSquare(NumberReader(windowLimits.formulaDigits), text));
    if (std::ssize(queens) < m_form->queens->value())
        throw InputError(tr("Type a square in brackets for each queen, such as (3, 4) (2, 2)."));
    return queens;
}

void NewGameDialog::accept()
{
    const Variant variant = m_game.variant();
    const int start = m_form->start->currentIndex();
    const int begins = m_form->begins->currentIndex();
    // Given the choice, the computer puts the queen where the first player loses.
    const bool computerPlaces = start == PlacedBySecond && players().isComputer.at(opponentOf(begins));
    const int count = m_form->queens->value();
    std::mt19937_64 random{std::random_device()()};
    try {
        m_game.start(variant,
                     start == Typed ? typedQueens()
                                    : randomQueens(variant, count, count > 1 ? 10 : 16,
                                                   computerPlaces ? Heat::Cold : Heat::Hot, random),
                     players(), begins);
    } catch (const InputError& error) {
        showText(m_form->error, error.message());
        m_form->square->setFocus();
        adjustSize();
        return;
    }
    m_game.setMatch(match());
    m_display.prepareForNewGame();
    const bool personPlaces = start == Clicked || (start == PlacedBySecond && !computerPlaces);
    m_display.frame(personPlaces ? std::optional(regionOfGame(
                                       variant.rules().start({{16, 16}, m_game.position().queen()})))
                                 : std::nullopt,
                    {});
    if (personPlaces)
        m_controller.setTool(BoardController::Tool::PlaceQueens);
    if (personPlaces && start == PlacedBySecond)
        m_messages.post(tr("To place the queen: %1.").arg(m_game.sideName(opponentOf(begins))));
    QDialog::accept();
}

} // namespace wythoff
