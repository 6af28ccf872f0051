#include "queen/model/classroom/PlayVerdict.h"

#include "queen/text/MoveText.h"
#include "queen/text/SquareText.h"

#include <set>

namespace wythoff {
namespace {

struct PlayWords {
    Q_DECLARE_TR_FUNCTIONS(PlayWords)
};

/// One of the pupil's moves, from the middle of its line, with the reply to it.
QString exampleOfLosing(const GameModel& game, const Position& position)
{
    const Rules& rules = game.rules();
    QString text = PlayWords::tr("It has a winning answer to each of your moves from there.");
    for (int queen = 0; queen < std::ssize(position.queens) && rules.hasPlainTurns(); ++queen) {
        const SquareSet options = rules.options(position, queen);
        if (options.empty())
            continue;
        const BigInt length = options.rays().empty() ? options.count() : options.rays().front().count;
        const Move tried = Move::ofQueen(options.at(length / 2), queen);
        const Position after = rules.after(position, tried);
        if (const std::vector<Move> wins = game.judge().winningMoves(after, 1); !wins.empty())
            return text + u' ' +
                   PlayWords::tr("For example, after %1 it plays %2.")
                       .arg(moveText(position, tried), moveText(after, wins.front()));
    }
    return text;
}

QString whyQueensAreLost(const GameModel& game, const Position& position, bool showsValues)
{
    const std::vector<Square>& queens = position.queens;
    if (queens.size() == 2 && queens[0] == queens[1])
        return PlayWords::tr("Now it can copy each of your moves with the other queen.");
    if (!showsValues)
        return exampleOfLosing(game, position);
    return PlayWords::tr(
        "Now the queens’ Grundy values cancel out. Whatever you change, it can make them cancel again.");
}

/// The position is lost for the player to move, and not over.
QString whyLost(const GameModel& game, bool showsValues, const Position& position)
{
    constexpr int mostTried = 60;
    constexpr std::size_t mostNamed = 4;
    const Rules& rules = game.rules();
    if (position.queens.size() > 1)
        return whyQueensAreLost(game, position, showsValues);
    const SquareSet options = rules.options(position);
    const BigInt count = options.count();
    if (!rules.hasPlainTurns() || count > mostTried)
        return exampleOfLosing(game, position);

    std::set<Square> answers;
    for (BigInt index = 0; index < count; ++index) {
        const std::vector<Move> wins = game.judge().winningMoves(rules.start({options.at(index)}), 1);
        if (!wins.empty())
            answers.insert(wins.front().to);
    }
    if (answers.empty())
        return PlayWords::tr("Now you must make the last move.");
    if (answers == std::set{Square{0, 0}})
        return PlayWords::tr("Wherever you go from there, it can reach the corner.");
    if (answers.size() > mostNamed)
        return exampleOfLosing(game, position);
    return PlayWords::tr("Wherever you go from there, it can reach %1, and you are just as stuck.")
        .arg(alternativesText({answers.rbegin(), answers.rend()}));
}

/// The act at that index threw the win away.
TaskVerdict judgeSlip(const GameModel& game, bool showsValues, int slip)
{
    const History& history = game.history();
    const int pupil = history.start().mover;
    int reply = slip + 1;
    while (reply < history.cursor() &&
           (history.moves()[reply].setsPawns || history.position(reply).mover == pupil))
        ++reply;
    if (game.rules().isOver(history.position(slip + 1)))
        return {TaskOutcome::Wrong, PlayWords::tr("That ends the game, and you lose it."), slip};
    if (reply == history.cursor() || game.judge().winner(history.position(reply + 1)) != opponentOf(pupil))
        return {TaskOutcome::Wrong, PlayWords::tr("That move lets the opponent win."), slip,
                reply == history.length() && game.position().actor() != pupil};

    const Position& after = history.position(reply + 1);
    const QString move = moveText(history.position(reply), history.moves()[reply]);
    return {TaskOutcome::Wrong,
            game.rules().isOver(after) ? PlayWords::tr("The computer answers %1, and wins.").arg(move)
                                       : PlayWords::tr("The computer answers %1.").arg(move) + u' ' +
                                             whyLost(game, showsValues, after),
            slip};
}

TaskVerdict judgeFirstMove(const GameModel& game, bool showsValues)
{
    const History& history = game.history();
    const int pupil = history.start().mover;
    int first = 0;
    while (first < history.cursor() && history.moves()[first].setsPawns)
        ++first;
    if (first == history.cursor())
        return {};
    const std::optional<int> winner = game.judge().winner(history.position(first + 1));
    if (!winner)
        return {TaskOutcome::NotKnown, PlayWords::tr("Whether that move wins is not known.")};
    if (winner == pupil)
        return {TaskOutcome::Right, PlayWords::tr("Right: that move wins.")};
    if (game.judge().winner(history.position(first)) != pupil)
        return {TaskOutcome::Wrong, PlayWords::tr("No move wins from that square.")};
    return judgeSlip(game, showsValues, first);
}

TaskVerdict judgeWholeGame(const GameModel& game, bool showsValues)
{
    const History& history = game.history();
    const int pupil = history.start().mover;
    const auto isWon = [&](int index) { return game.judge().winner(history.position(index)) == pupil; };
    if (game.isOver() && !game.players().isComputer.at(game.rules().winner(game.position())))
        return {TaskOutcome::Right, PlayWords::tr("Well played!")};

    const bool facesBestPlay =
        game.players().isComputer.at(opponentOf(pupil)) && game.players().skill == Skill::Perfect;
    if (facesBestPlay && isWon(0) && game.judge().winner(game.position()) == opponentOf(pupil)) {
        // Best play never gives a win back, so there is just one slip.
        int won = 0;
        for (int lost = history.cursor(); lost - won > 1;) {
            const int middle = (won + lost) / 2;
            (isWon(middle) ? won : lost) = middle;
        }
        return judgeSlip(game, showsValues, won);
    }
    return game.isOver() ? TaskVerdict{TaskOutcome::Wrong, PlayWords::tr("Not this time."), 0}
                         : TaskVerdict();
}

} // namespace

TaskVerdict judgePlay(Task task, const GameModel& game, bool showsValues)
{
    if (game.cursor() == 0)
        return {};
    return task == Task::WinGame ? judgeWholeGame(game, showsValues) : judgeFirstMove(game, showsValues);
}

} // namespace wythoff
