#include "queen/model/Narration.h"

#include "common/text/NumberText.h"
#include "queen/text/MoveText.h"
#include "queen/text/SquareText.h"

namespace wythoff {

QString Narration::headlineSentence() const
{
    const QString words = m_game.headline();
    //: Ends a sentence.
    return words.back().isPunct() ? words : tr("%1.").arg(words);
}

QString Narration::ending() const
{
    const Position& position = m_game.position();
    if (m_game.rules().misere)
        return tr("No move is left, and in misère play the player who cannot move wins.");
    if (position.queens.size() == 1 && position.queen() == Square{0, 0})
        return tr("The queen has reached the corner.");
    return tr("No move is left, and the player who cannot move loses.");
}

QString Narration::pawnInstruction() const
{
    const int left = m_game.rules().blocking->pawns - static_cast<int>(m_game.draftPawns().size());
    return m_game.isComputersTurn() ? QString()
                                    : tr("Click up to %n dotted square(s) to block.", nullptr, left);
}

QString Narration::verdict() const
{
    const Position& position = m_game.position();
    const bool cold = m_game.heat() == Heat::Cold;
    if (m_game.heat() == Heat::Unknown)
        return m_game.solutions().isWorking()
                   ? tr("Who wins from here is still being solved.")
                   : tr("Who wins from here is not known, so the computer can only guess.");
    if (position.pawnsDue)
        return cold ? tr("Cold square: the pawns can block every winning move.")
                    : tr("Hot square: the pawns cannot block every winning move.");
    const bool squareDecides = position.queens.size() == 1 && m_game.rules().hasPlainTurns();
    QString text;
    if (cold) {
        text = m_game.players().isYou(position.mover) ? tr("you lose, unless the computer slips.")
                                                      : tr("the player to move loses.");
        if (m_game.players().isYou(position.mover) && m_game.players().skill == Skill::Perfect)
            text = tr("whatever you do, the computer can win.");
        return (squareDecides ? tr("Cold square: %1") : tr("Cold position: %1")).arg(text);
    }
    if (position.queens.size() > 1)
        text = m_game.players().isYou(position.mover) ? tr("you can win, by moving %1.")
                                                      : tr("the player to move wins, by moving %1.");
    else
        text = m_game.players().isYou(position.mover) ? tr("you can win, by moving to %1.")
                                                      : tr("the player to move wins, by moving to %1.");
    return (squareDecides ? tr("Hot square: %1") : tr("Hot position: %1"))
        .arg(text.arg(movesText(position, m_game.wins())));
}

QString Narration::standing() const
{
    if (m_game.isOver())
        return ending();
    QStringList sentences;
    if (m_game.position().pawnsDue)
        sentences << pawnInstruction();
    if (m_display.draws(Layer::Verdicts) || m_game.heat() == Heat::Unknown)
        sentences << verdict();
    else if (m_game.variant() == Variant() && m_game.position().queens.size() == 1 &&
             m_display.state().subject != ShownPart::Piles)
        sentences << tr("Whoever moves the queen onto the star wins.");
    else if (!m_game.position().pawnsDue)
        sentences << (m_game.rules().misere ? tr("Whoever makes the last move loses.")
                                            : tr("Whoever makes the last move wins."));
    if (m_game.computer().isWaiting())
        sentences << tr("The computer is paused.");
    return sentences.join(u' ').trimmed();
}

QString Narration::imitationCounts() const
{
    const std::optional<Imitation>& imitation = m_game.rules().imitation;
    if (!imitation)
        return {};
    const Position& position = m_game.position();
    //: %2 and %4 are the players' names, and %3 and %5 their counts.
    QString text = tr("Imitations running, of %1 allowed: %2 %3, %4 %5.")
                       .arg(QString::number(imitation->allowedRun), m_game.sideName(0),
                            QString::number(position.imitations[0]), m_game.sideName(1),
                            QString::number(position.imitations[1]));
    if (const std::optional<Ray> moves = m_game.rules().imitatingMoves(position)) {
        QString amounts = shortText(position.imitable);
        if (moves->count > 1)
            amounts = leftToRight(amounts + u'–' + shortText(BigInt(position.imitable + moves->count - 1)));
        text +=
            u' ' + (m_game.rules().mayImitate(position) ? tr("Taking %1 from the larger pile imitates.")
                                                        : tr("Taking %1 from the larger pile is forbidden."))
                       .arg(amounts);
    }
    return text;
}

QString Narration::matchUp() const
{
    const Players& players = m_game.players();
    if (!players.isComputer[0] && !players.isComputer[1])
        return tr("Two players");
    const QString skill = m_game.heat() == Heat::Unknown ? tr("guessing") : skillName(players.skill);
    return (players.isComputer[0] && players.isComputer[1] ? tr("Computer against computer (%1)")
                                                           : tr("You against the computer (%1)"))
        .arg(skill);
}

QString Narration::lastAct() const
{
    const int index = m_game.cursor() - 1;
    return index < 0
               ? QString()
               : tr("Last move, %1: %2.").arg(m_game.sideName(m_game.actor(index)), m_game.actText(index));
}

QString Narration::describe(const Square& square) const
{
    const QString name = shortText(square);
    if (!m_game.rules().movement.onBoard(square))
        return tr("%1 is off the board.").arg(name);

    QString text = tr("Square %1.").arg(name);
    if (const SolutionPtr solution = m_game.solutions().shownUnder(m_display.state()).heats) {
        const Heat heat = solution->heat(square);
        text = (heat == Heat::Cold  ? tr("%1 is cold: whoever must move from it loses.")
                : heat == Heat::Hot ? tr("%1 is hot: whoever must move from it can win.")
                                    : tr("Whether %1 is cold is not known."))
                   .arg(name);
        if (const std::optional<BigInt> number =
                heat == Heat::Cold ? solution->pairNumber(square) : std::nullopt)
            text += u' ' + tr("Pair %1.").arg(shortText(*number));
    }
    const auto mark = m_display.state().marks.find(square);
    if (mark != m_display.state().marks.end())
        text += u' ' + tr("Your mark: %1.").arg(heatText(mark->second));
    return text;
}

QString rulesText(const Variant& variant)
{
    const QString numbers = variant.parameterTexts().join(", ");
    return variant.summary() + u' ' +
           (numbers.isEmpty() ? QString() : Narration::tr("Here %1.").arg(leftToRight(numbers)) + u' ') +
           (variant.rules().misere ? Narration::tr("Whoever makes the last move loses.")
                                   : Narration::tr("Whoever makes the last move wins."));
}

QString mexText(const Movement& movement, const GrundyTable& grundy, const Square& square)
{
    constexpr int mostRuns = 6;
    std::vector<bool> seen(grundy.width() + grundy.height() + 1);
    movement.forEachOption(toCell(square), [&](Cell option) { seen[grundy.at(option.x, option.y)] = true; });
    QStringList runs;
    for (std::size_t value = 0; value < seen.size() && runs.size() <= mostRuns; ++value) {
        if (!seen[value])
            continue;
        const std::size_t first = value;
        while (seen[value + 1])
            ++value;
        runs << (runs.size() == mostRuns ? QStringLiteral("…")
                 : first == value        ? QString::number(first)
                                         : QStringLiteral("%1–%2").arg(first).arg(value));
    }
    if (runs.isEmpty())
        return Narration::tr("It has no options, so its Grundy value is 0.");
    return Narration::tr("Its options have the values %1. The first gap, %2, is its Grundy value.")
        .arg(leftToRight(runs.join(QStringLiteral(", "))), QString::number(grundy.at(square)));
}

QString edgeValueText(const GrundyRows& edges, const Square& square)
{
    const int offset = edges.offsetAt(square);
    const QString sum = QStringLiteral("%1 %2 %3")
                            .arg(square.x < square.y ? "y" : "x", offset < 0 ? "−" : "+")
                            .arg(std::abs(offset));
    return Narration::tr("The Grundy value of %1 is %2, by a proved period.")
        .arg(shortText(square), leftToRight(sum + " = " + shortText(edges.at(square))));
}

} // namespace wythoff
