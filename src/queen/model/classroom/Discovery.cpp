#include "queen/model/classroom/Discovery.h"

#include "queen/text/SquareText.h"

namespace wythoff {

Discovery::Discovery(const GameModel& game, DisplayModel& display) : m_game(game), m_display(display)
{
    m_sieveTimer.setInterval(900);
    connect(&m_sieveTimer, &QTimer::timeout, this, [this] { setSieveSteps(sieveSteps() + 1); });
    display.deriveOn(DisplayModel::SieveChanged | DisplayModel::ModeChanged, this, [this] {
        if (isSieveRunning() && (sieveSteps() >= lastSieveStep() || m_display.mode() != Mode::Discover))
            setSieveRunning(false);
    });
    connect(&display, &DisplayModel::framed, this, [this] { setSieveRunning(false); });
    display.deriveOn(DisplayModel::MarksChanged, this, &Discovery::forgetCheck);
    display.deriveOn(DisplayModel::Withdrawn, this, &Discovery::forgetCheck);
    game.deriveOn(GameModel::Started, this, &Discovery::forgetCheck);
}

void Discovery::forgetCheck()
{
    if (m_wrongMarks.empty())
        return;
    m_wrongMarks.clear();
    m_proofs.clear();
    emit changed();
}

QString Discovery::checkMarks()
{
    forgetCheck();
    const std::map<Square, Heat> marks = m_display.state().marks;
    if (marks.empty())
        return tr("Nothing is marked yet: click a square once for cold, twice for hot.");
    const Judge& judge = m_game.judge();
    QString firstReason;
    int unknown = 0;
    for (const auto& mark : marks) {
        const Square& square = mark.first;
        const Heat heat =
            judge.rules().movement.onBoard(square) ? judge.solution().heat(square) : Heat::Unknown;
        unknown += heat == Heat::Unknown ? 1 : 0;
        if (heat == Heat::Unknown || heat == mark.second)
            continue;
        m_wrongMarks.push_back(square);
        QString reason = tr("%1 is not hot: no move from there wins.").arg(shortText(square));
        if (heat == Heat::Hot) {
            // Against pawns one move proves nothing.
            const std::vector<Square> wins =
                judge.wins(judge.rules().start({square})).byQueen[0].first(judge.rules().blocking ? 8 : 1);
            for (const Square& to : wins)
                m_proofs.push_back({square, to});
            reason =
                wins.empty()
                    ? tr("%1 is not cold: whoever must move from it has won.").arg(shortText(square))
                    : tr("%1 is not cold: moving to %2 wins.").arg(shortText(square), alternativesText(wins));
        }
        if (firstReason.isEmpty())
            firstReason = reason;
    }
    emit changed();
    const int wrong = static_cast<int>(m_wrongMarks.size());
    if (unknown == std::ssize(marks))
        return tr("Whether these marks are right is not known: their squares are not solved.");
    QString text = wrong > 0 ? tr("%n mark(s) wrong.", nullptr, wrong) + u' ' + firstReason
                             : tr("%n mark(s) checked, and none is wrong.", nullptr,
                                  static_cast<int>(marks.size()) - unknown);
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
    m_display.setSieveSteps(std::clamp(steps, 0, lastSieveStep()));
}

void Discovery::stepSieve(int offset)
{
    m_display.setMode(Mode::Discover);
    setSieveSteps(sieveSteps() + offset);
}

void Discovery::setSieveRunning(bool running)
{
    if (running && sieveSteps() < lastSieveStep()) {
        m_sieveTimer.start();
        setSieveSteps(sieveSteps() + 1);
    } else {
        m_sieveTimer.stop();
    }
    emit runningChanged();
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
