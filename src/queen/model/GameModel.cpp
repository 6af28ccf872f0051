#include "queen/model/GameModel.h"

#include "queen/text/MoveText.h"

namespace wythoff {
namespace {

SavedGame openingGame()
{
    const Variant variant;
    return {variant, firstPlayers, History(variant.rules().start({{13, 9}}))};
}

} // namespace

GameModel::GameModel(Activity& activity)
    : m_activity(activity), m_game(openingGame()), m_solutions(activity), m_moveGraph(activity),
      m_computer(*this, activity)
{
    connect(&m_solutions, &Solutions::changed, this, [this] {
        assess();
        announce(AnalysisChanged);
    });
    connect(&m_computer, &ComputerDriver::chose, this, &GameModel::apply);
    connect(&m_computer, &ComputerDriver::pausedChanged, this, [this] { announce(ComputerChanged); });
    assess();
}

QString GameModel::actText(int index) const
{
    return moveText(history().position(index), history().moves().at(index));
}

QString GameModel::headline() const
{
    if (isOver() || !position().pawnsDue)
        return Timeline::headline();
    return players().isYou(position().actor()) ? tr("Set your pawns")
                                               : tr("%1 sets pawns").arg(sideName(position().actor()));
}

std::optional<int> GameModel::winner() const
{
    const Position& last = history().position(length());
    return rules().isOver(last) ? std::optional(rules().winner(last)) : std::nullopt;
}

void GameModel::load(const SavedGame& game)
{
    emit aboutToBeReplaced();
    replaceWith(game);
}

void GameModel::restartAs(const Variant& variant, const std::vector<Square>& queens, int begins)
{
    requirePlayable(variant, queens);
    const SavedGame game{variant, players(), History(variant.rules().start(queens, begins)),
                         matchCarriedTo(players())};
    length() > 0 ? load(game) : replaceWith(game);
}

void GameModel::replaceWith(const SavedGame& game)
{
    m_game = game;
    m_activeQueen = 0;
    m_solutions.setVariant(game.variant);
    enterPosition();
    announce(Started | PositionChanged | AnalysisChanged);
}

void GameModel::start(const Variant& variant, const std::vector<Square>& queens, const Players& players,
                      int begins)
{
    requirePlayable(variant, queens);
    load({variant, players, History(variant.rules().start(queens, begins)), matchCarriedTo(players)});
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
        if (variant.endsBefore(queen))
            queen = openingGame().history.start().queen();
    }
    // A person begins, so that turning a parameter never sets the computer off.
    const int begins = players().isComputer[0] && !players().isComputer[1] ? 1 : 0;
    const bool isRetyped =
        variant.isTyped() && variant.family().name == std::string_view(this->variant().family().name);
    if (queens == from.queens && (isRetyped || !this->variant().isTyped()))
        restartAs(variant, queens, begins);
    else
        start(variant, queens, players(), begins);
}

void GameModel::placeQueen(int queen, const Square& square)
{
    std::vector<Square> queens = position().queens;
    queens.at(queen) = square;
    restartAs(variant(), queens, history().start().mover);
}

void GameModel::restart(const Players& players, int begins)
{
    load({variant(), players, History(rules().start(history().start().queens, begins)),
          matchCarriedTo(players)});
}

void GameModel::setMatch(const Match& match)
{
    m_game.match = match;
    announce(MatchChanged);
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
    m_game.history.play(rules(), move);
    enterPosition();
    announce(Moved | PositionChanged);
}

void GameModel::goTo(int index)
{
    const int before = history().cursor();
    m_game.history.moveCursor(index);
    if (history().cursor() == before)
        return;
    enterPosition();
    announce(PositionChanged | (history().cursor() == before + 1 ? Moved : 0));
}

void GameModel::setActiveQueen(int queen)
{
    m_activeQueen = std::clamp(queen, 0, static_cast<int>(position().queens.size()) - 1);
    announce(DraftChanged);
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
    announce(DraftChanged);
}

void GameModel::enterPosition()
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
}

void GameModel::assess()
{
    m_heat = judge().heat(position());
    m_wins = judge().wins(position());
    m_coldPositions.setSolution(m_solutions.solution(), m_coldPositions.shownPairs());
    m_moveGraph.setRoot(variant(), judge(), position());
}

} // namespace wythoff
