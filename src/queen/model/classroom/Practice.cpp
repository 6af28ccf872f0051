#include "queen/model/classroom/Practice.h"

#include "queen/model/StartSquares.h"
#include "queen/text/MoveText.h"

namespace wythoff {
namespace {

constexpr int smallestPractice = 7;
constexpr int largestPractice = 60;

} // namespace

Practice::Practice(const GameModel& game, Stage& stage) : m_game(game), m_stage(stage)
{
    connect(&game, &GameModel::started, this, &Practice::stop);
    connect(&stage, &Stage::changed, this, [this] {
        if (m_stage.staging().mode != Mode::Discover)
            stop();
    });
}

void Practice::start()
{
    if (!isActive())
        m_stagingBefore = m_stage.staging();
    m_stage.edit([](Staging& staging) {
        staging.mode = Mode::Discover;
        staging.hideAnswers = true;
        staging.layers &= plainLayers;
        staging.sieveSteps = 0;
    });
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
    m_stage.edit([this](Staging& staging) {
        staging.hideAnswers = m_stagingBefore.hideAnswers;
        staging.layers = m_stagingBefore.layers;
        staging.sieveSteps = m_stagingBefore.sieveSteps;
    });
    emit posed();
    emit changed();
}

void Practice::next()
{
    const Rules& rules = m_game.rules();
    const Heat heat = m_random() % 4 == 0 ? Heat::Cold : Heat::Hot;
    m_position = rules.start(randomQueens(m_game.variant(), 1, m_size, heat, m_random));
    if (m_position->pawnsDue) {
        Progress progress;
        m_position =
            rules.after(*m_position, chooseAct(m_game.judge(), *m_position, Skill::Perfect, 0, progress));
    }
    m_answered = m_game.judge().heat(*m_position) == Heat::Unknown;
    m_text = m_answered
                 ? tr("This rule is not solved far enough to practise on.")
                 : tr("Find the winning move from %1, or say there is none.").arg(queensText(*m_position));
    emit posed();
    emit changed();
}

std::vector<Move> Practice::winningMoves() const
{
    return m_answered ? m_game.judge().winningMoves(position()) : std::vector<Move>();
}

void Practice::answer(const std::optional<Square>& to)
{
    if (!isActive() || m_answered)
        return;
    const Move move = Move::ofQueen(to.value_or(Square()));
    if (const std::optional<Objection> objection = m_game.rules().objection(position(), move);
        to && objection) {
        emit refused(objectionText(*objection, m_game.rules(), position(), move));
        return;
    }
    m_answered = true;
    const std::vector<Move> wins = winningMoves();
    const bool right = to ? std::find(wins.begin(), wins.end(), move) != wins.end() : wins.empty();
    ++m_asked;
    m_right += right ? 1 : 0;
    m_size = std::clamp(right ? m_size + m_size / 4 + 1 : m_size - 2, smallestPractice, largestPractice);
    m_text = (right ? tr("Right!") : tr("Not this time.")) + u' ' +
             (wins.empty() ? tr("No move from %1 wins.").arg(queensText(position()))
                           : tr("Moving to %1 wins.").arg(movesText(position(), wins)));
    emit changed();
}

} // namespace wythoff
