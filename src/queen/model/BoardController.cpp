#include "queen/model/BoardController.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "queen/text/SquareText.h"

namespace wythoff {

BoardController::BoardController(GameModel& game, DisplayModel& display, Messages& messages)
    : m_game(game), m_display(display), m_messages(messages)
{
    game.deriveOn(GameModel::Started, this, [this] {
        if (std::exchange(m_tool, Tool::None) != Tool::None)
            emit toolChanged();
    });
}

void BoardController::activate(const Square& square)
{
    const DisplayState& state = m_display.state();
    if (m_tool == Tool::Draw)
        draw({square, square});
    else if (m_tool == Tool::PlaceQueens || (state.mode == Mode::Explore && state.selection == square))
        placeQueen(m_game.activeQueen(), square);
    else if (state.mode == Mode::Play)
        playAt(square);
    else if (state.mode == Mode::Explore || !m_game.rules().movement.onBoard(square))
        m_display.select(square);
    else
        m_display.cycleMark(square);
}

void BoardController::playAt(const Square& square)
{
    const Position& position = m_game.position();
    if (position.pawnsDue) {
        m_game.togglePawn(square);
        return;
    }
    // A click on another queen picks her up; to share her square, drag there or use the piles.
    const auto other = std::find(position.queens.begin(), position.queens.end(), square);
    if (other != position.queens.end() && square != position.queens[m_game.activeQueen()])
        m_game.setActiveQueen(static_cast<int>(other - position.queens.begin()));
    else
        m_game.play(Move::ofQueen(square, m_game.activeQueen()));
}

void BoardController::liftQueen(int queen)
{
    if (queen != m_game.activeQueen())
        m_game.setActiveQueen(queen);
}

void BoardController::dropQueen(int queen, const Square& square)
{
    if (m_display.mode() == Mode::Explore || m_tool == Tool::PlaceQueens)
        placeQueen(queen, square);
    else if (m_display.mode() == Mode::Play)
        m_game.play(Move::ofQueen(square, queen));
}

void BoardController::placeQueen(int queen, const Square& square)
{
    const bool placesMore = m_tool == Tool::PlaceQueens && queen + 1 < std::ssize(m_game.position().queens);
    try {
        m_game.placeQueen(queen, square);
    } catch (const InputError& error) {
        m_messages.post(error.message());
        return;
    }
    m_game.setActiveQueen(placesMore ? queen + 1 : queen);
    if (placesMore)
        setTool(Tool::PlaceQueens);
}

void BoardController::setTool(Tool tool)
{
    const Tool before = std::exchange(m_tool, tool);
    if (tool == Tool::PlaceQueens || before == Tool::PlaceQueens)
        m_game.computer().setPaused(tool == Tool::PlaceQueens);
    emit toolChanged();
}

void BoardController::take(const BigInt& fromX, const BigInt& fromY)
{
    const Square piles = m_game.position().queens[m_game.activeQueen()];
    const Square to{piles.x - fromX, piles.y - fromY};
    if (to.smaller() < 0)
        m_messages.post(tr("That pile holds only %1.").arg(shortText(to.x < 0 ? piles.x : piles.y)));
    else if (m_game.position().pawnsDue)
        m_game.togglePawn(to);
    else
        m_game.play(Move::ofQueen(to, m_game.activeQueen()));
}

void BoardController::takeTyped(const QString& amount, bool fromX, bool fromY)
{
    try {
        const NumberReader parser(windowLimits.formulaDigits);
        const QString typed = plainCharacters(amount).trimmed();
        const bool unequal = fromX && fromY && (typed.contains(u' ') || typed.contains(u','));
        const Square taken =
            unequal ? readSquare(parser, typed) : Square{parser.number(typed), parser.number(typed)};
        take(fromX ? taken.x : BigInt(0), fromY ? taken.y : BigInt(0));
    } catch (const InputError& error) {
        m_messages.post(error.message());
    }
}

} // namespace wythoff
