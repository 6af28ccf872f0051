#include "queen/model/classroom/Discovery.h"

#include "queen/text/SquareText.h"

namespace wythoff {

Discovery::Discovery(const GameModel& game, Stage& stage) : m_game(game), m_stage(stage)
{
    m_sieveTimer.setInterval(900);
    connect(&m_sieveTimer, &QTimer::timeout, this, [this] { setSieveSteps(sieveSteps() + 1); });
    connect(&stage, &Stage::changed, this, [this] {
        if (m_stage.staging().marks != m_checkedMarks)
            forgetCheck();
        if (isSieveRunning() && (sieveSteps() >= lastSieveStep() || m_stage.staging().mode != Mode::Discover))
            setSieveRunning(false);
    });
    connect(&stage, &Stage::withdrawn, this, &Discovery::forgetCheck);
    connect(&game, &GameModel::started, this, &Discovery::forgetCheck);
}

void Discovery::forgetCheck()
{
    m_checkedMarks.clear();
    if (m_wrongMarks.empty())
        return;
    m_wrongMarks.clear();
    m_proofs.clear();
    emit changed();
}

void Discovery::cycleMark(const Square& square)
{
    m_stage.edit([&](Staging& staging) {
        const auto mark = staging.marks.try_emplace(square, Heat::Cold);
        if (!mark.second && std::exchange(mark.first->second, Heat::Hot) == Heat::Hot)
            staging.marks.erase(mark.first);
    });
}

void Discovery::clearMarks()
{
    m_stage.edit([](Staging& staging) { staging.marks.clear(); });
}

QString Discovery::checkMarks()
{
    forgetCheck();
    m_checkedMarks = m_stage.staging().marks;
    if (m_checkedMarks.empty())
        return tr("Nothing is marked yet: click a square once for cold, twice for hot.");
    const Judge& judge = m_game.judge();
    QString firstReason;
    int unknown = 0;
    for (const auto& mark : m_checkedMarks) {
        const Square& square = mark.first;
        const Heat heat =
            judge.rules().movement.onBoard(square) ? judge.solution().heat(square) : Heat::Unknown;
        unknown += heat == Heat::Unknown ? 1 : 0;
        if (heat == Heat::Unknown || heat == mark.second)
            continue;
        m_wrongMarks.push_back(square);
        QString reason = tr("%1 is not hot: no move from there wins.").arg(shortText(square));
        if (heat == Heat::Hot) {
            std::vector<Square> wins;
            for (const Move& move : judge.winningMoves(judge.rules().start({square})))
                wins.push_back(move.to);
            // Against pawns one move proves nothing.
            wins.resize(std::min<std::size_t>(wins.size(), judge.rules().blocking ? 8 : 1));
            for (const Square& to : wins)
                m_proofs.push_back({square, to});
            reason =
                wins.empty()
                    ? tr("%1 is not cold: the player to move there has won.").arg(shortText(square))
                    : tr("%1 is not cold: moving to %2 wins.").arg(shortText(square), alternativesText(wins));
        }
        if (firstReason.isEmpty())
            firstReason = reason;
    }
    emit changed();
    const int wrong = static_cast<int>(m_wrongMarks.size());
    QString text = wrong > 0 ? tr("%n mark(s) wrong.", nullptr, wrong) + u' ' + firstReason
                             : tr("%n mark(s) checked, and none is wrong.", nullptr,
                                  static_cast<int>(m_checkedMarks.size()) - unknown);
    if (unknown > 0)
        text += u' ' + tr("%n could not be checked.", nullptr, unknown);
    return text;
}

int Discovery::lastSieveStep() const
{
    return static_cast<int>(
        clampToMachine(m_game.judge().solution().pairCount().value_or(mostSieveSteps), 0, mostSieveSteps));
}

void Discovery::setSieveSteps(int steps)
{
    m_stage.edit([&](Staging& staging) { staging.sieveSteps = std::clamp(steps, 0, lastSieveStep()); });
}

void Discovery::setSieveRunning(bool running)
{
    if (running && sieveSteps() < lastSieveStep()) {
        m_sieveTimer.start();
        setSieveSteps(sieveSteps() + 1);
    } else {
        m_sieveTimer.stop();
    }
    emit changed();
}

QString Discovery::sieveText() const
{
    const std::vector<Square> squares = sievedSquares(m_game.judge().solution(), sieveSteps());
    if (squares.empty())
        return tr(
            "Each step turns the next free square cold, and strikes out the squares that can move to it.");
    const Square& upper = squares[squares.size() - 2];
    const QString found =
        upper == squares.back()
            ? tr("The next free square is %1.").arg(shortText(upper))
            : tr("The next free squares are %1 and %2.").arg(shortText(upper), shortText(squares.back()));
    return found + u' ' +
           (m_game.rules().hasPlainTurns() ? tr("Whatever can move there is struck out.")
                                           : tr("Under this rule a square on a line can still turn cold."));
}

} // namespace wythoff
