#include "queen/model/GameModel.h"

#include "queen/text/MoveText.h"

#include <QRandomGenerator>

namespace wythoff {
namespace {

SavedGame openingGame()
{
    const Variant variant;
    return {variant, {}, History(variant.rules().start({{13, 9}}))};
}

} // namespace

GameModel::GameModel(Activity& activity)
    : m_game(openingGame()), m_solutions(activity), m_moveGraph(activity), m_thinking(activity)
{
    m_paceTimer.setSingleShot(true);
    m_paceTimer.setInterval(800);
    connect(&m_paceTimer, &QTimer::timeout, this, &GameModel::think);
    connect(&m_solutions, &Solutions::changed, this, [this] {
        assess();
        if (m_moveIsDue)
            think();
        emit changed();
    });
    m_coldPositions.setSolution(m_solutions.solution());
    assess();
}

void GameModel::load(const SavedGame& game)
{
    if (undoIndex() >= 0 || position().queens.size() > game.history.start().queens.size())
        m_replaced = m_game;
    m_game = game;
    m_paused = false;
    m_activeQueen = 0;
    m_solutions.setVariant(game.variant);
    positionChanged();
    emit started();
    emit changed();
}

void GameModel::start(const Variant& variant, const std::vector<Square>& queens, const Players& players,
                      int begins)
{
    requirePlayable(variant, queens);
    load({variant, players, History(variant.rules().start(queens, begins))});
}

void GameModel::setVariant(const Variant& variant)
{
    const Position& from = isOver() ? history().start() : position();
    std::vector<Square> queens = from.queens;
    if (!variant.rules().hasGrundyValues())
        queens.resize(1);
    const Step corner = variant.rules().movement.missingCorner();
    for (Square& queen : queens) {
        if (!variant.rules().movement.onBoard(queen))
            queen = {corner.dx + 5, corner.dy + 3};
    }
    // A person begins, so that turning a parameter never sets the computer off.
    start(variant, queens, players(), players().isComputer[0] && !players().isComputer[1] ? 1 : 0);
}

void GameModel::playAgain()
{
    load({variant(), players(), History(history().start())});
}

bool GameModel::play(const Move& move)
{
    if (isComputersTurn()) {
        emit refused(tr("It is the computer’s turn."));
        return false;
    }
    if (const std::optional<Objection> objection = rules().objection(position(), move)) {
        emit refused(objectionText(*objection, rules(), position(), move));
        return false;
    }
    apply(move);
    return true;
}

void GameModel::apply(const Move& move)
{
    const Position before = position();
    m_game.history.play(rules(), move);
    positionChanged();
    emit moved(before, history().moves().back());
    emit changed();
}

bool GameModel::isPassedOver(int index) const
{
    return players().isComputer[0] != players().isComputer[1] &&
           players().isComputer.at(history().position(index).actor());
}

int GameModel::undoIndex() const
{
    int index = history().cursor() - 1;
    while (index >= 0 && isPassedOver(index))
        --index;
    return index;
}

void GameModel::undo()
{
    if (undoIndex() >= 0)
        goTo(undoIndex());
    else if (const std::optional<SavedGame> replaced = std::exchange(m_replaced, {}))
        load(*replaced);
}

void GameModel::redo()
{
    int index = history().cursor() + 1;
    while (index < history().length() && isPassedOver(index))
        ++index;
    goTo(index);
}

void GameModel::goTo(int index)
{
    const int before = history().cursor();
    m_game.history.moveCursor(index);
    if (history().cursor() == before)
        return;
    positionChanged();
    if (history().cursor() == before + 1)
        emit moved(history().position(before), history().moves()[before]);
    emit changed();
}

void GameModel::setActiveQueen(int queen)
{
    m_activeQueen = std::clamp(queen, 0, static_cast<int>(position().queens.size()) - 1);
    emit changed();
}

void GameModel::togglePawn(const Square& square)
{
    std::vector<Square> pawns = m_draftPawns;
    if (std::erase(pawns, square) == 0)
        pawns.push_back(square);
    const Move move = Move::ofPawns(pawns);
    if (isComputersTurn() || rules().objection(position(), move) ||
        std::ssize(pawns) == rules().blocking->pawns) {
        play(move);
        return;
    }
    m_draftPawns = pawns;
    emit changed();
}

void GameModel::positionChanged()
{
    m_draftPawns.clear();
    for (const Square& queen : position().queens) {
        if (position().queens.size() > 1)
            m_solutions.coverGrundy(queen);
        else
            m_solutions.cover(queen);
    }
    for (int tries = 0; tries < mostQueens && !rules().movement.hasOption(position().queens[m_activeQueen]);
         ++tries)
        m_activeQueen = (m_activeQueen + 1) % static_cast<int>(position().queens.size());
    assess();
    scheduleComputer();
}

void GameModel::assess()
{
    m_heat = judge().heat(position());
    m_winningMoves = judge().winningMoves(position());
    m_moveGraph.setRoot(variant(), judge(), position());
}

bool GameModel::isComputerWaiting() const
{
    return isComputersTurn() && (m_paused || history().cursor() < history().length());
}

void GameModel::setPaused(bool paused)
{
    m_paused = paused;
    scheduleComputer();
    if (!paused && isComputerWaiting())
        think();
    emit changed();
}

void GameModel::setHeld(bool held)
{
    if (std::exchange(m_held, held) != held)
        scheduleComputer();
}

void GameModel::step()
{
    if (isComputersTurn())
        think();
}

void GameModel::scheduleComputer()
{
    m_thinking.discard();
    m_moveIsDue = false;
    if (isComputersTurn() && !isComputerWaiting() && !m_held)
        m_paceTimer.start();
    else
        m_paceTimer.stop();
}

void GameModel::think()
{
    m_paceTimer.stop();
    m_moveIsDue = m_heat == Heat::Unknown && m_solutions.isWorking();
    if (m_moveIsDue)
        return;
    m_thinking.start(
        {},
        [judge = judge(), position = position(), skill = players().skill,
         seed = QRandomGenerator::global()->generate64()](Progress& progress) {
            return chooseAct(judge, position, skill, seed, progress);
        },
        [this](const Move& move) { apply(move); });
}

} // namespace wythoff
