#include "queen/model/classroom/Practice.h"

#include "queen/model/StartSquares.h"
#include "queen/text/MoveText.h"

namespace wythoff {
namespace {

constexpr int smallestPractice = 7;
constexpr int largestPractice = 60;

} // namespace

Practice::Practice(const GameModel& game, Stage& stage)
    : m_game(game), m_stage(stage), m_settingPawns(game.activity())
{
    connect(&m_settingPawns, &Job::abandoned, this, &Practice::stop);
    connect(&game, &GameModel::started, this, &Practice::stop);
    connect(&stage, &Stage::modeChanged, this, [this] {
        if (m_stage.mode() != Mode::Discover)
            stop();
    });
}

void Practice::start()
{
    if (!isActive())
        m_stagingBefore = m_stage.staging();
    m_stage.enterPractice();
    m_right = 0;
    m_asked = 0;
    m_size = smallestPractice;
    next();
}

void Practice::stop()
{
    if (!isActive())
        return;
    m_position.reset();
    m_settingPawns.discard();
    m_stage.restoreAnswers(m_stagingBefore);
    emit posed();
    emit changed();
}

void Practice::next()
{
    const Rules& rules = m_game.rules();
    const Heat heat = m_random() % 4 == 0 ? Heat::Cold : Heat::Hot;
    const Position position = rules.start(randomQueens(m_game.variant(), 1, m_size, heat, m_random));
    if (position.pawnsDue)
        m_settingPawns.start(
            tr("Setting the pawns"),
            [judge = m_game.judge(), position](Progress& progress) {
                return judge.rules().after(position, chooseAct(judge, position, Skill::Perfect, 0, progress));
            },
            [this](const Position& blocked) { pose(blocked); });
    pose(position);
}

void Practice::pose(const Position& position)
{
    m_position = position;
    m_answered = m_game.judge().heat(position) == Heat::Unknown;
    if (isPreparing()) {
        m_text = tr("The computer is setting its pawns.");
    } else if (m_answered) {
        m_text = tr("This rule is not solved far enough to practise on.");
    } else {
        m_text = tr("Find the winning move from %1, or say there is none.").arg(queensText(position));
    }
    emit posed();
    emit changed();
}

std::vector<Move> Practice::winningMoves() const
{
    return m_answered && !isPreparing() ? m_game.judge().winningMoves(position(), Wins::mostShown)
                                        : std::vector<Move>();
}

void Practice::answer(const std::optional<Square>& to)
{
    if (!isActive() || isPreparing() || m_answered)
        return;
    const Move move = Move::ofQueen(to.value_or(Square()));
    if (const std::optional<Objection> objection = m_game.rules().objection(position(), move);
        to && objection) {
        emit refused(objectionText(*objection, m_game.rules(), position(), move));
        return;
    }
    m_answered = true;
    const Wins wins = m_game.judge().wins(position());
    const bool right = to ? wins.byQueen[0].contains(move.to) : wins.empty();
    ++m_asked;
    m_right += right ? 1 : 0;
    m_size = std::clamp(right ? m_size + m_size / 4 + 1 : m_size - 2, smallestPractice, largestPractice);
    m_text = (right ? tr("Right!") : tr("Not this time.")) + u' ' +
             (wins.empty() ? tr("No move from %1 wins.").arg(queensText(position()))
                           : tr("Moving to %1 wins.").arg(movesText(position(), wins)));
    emit changed();
}

} // namespace wythoff
