#include "gallery/model/Narration.h"

#include "common/text/NumberText.h"

namespace wythoff::gallery {

QString Narration::verdict() const
{
    const Analysis& analysis = m_play.analysis();
    const Side mover = m_record.mover();
    std::optional<bool> wins = analysis.wins(mover);
    if (analysis.margin) {
        const std::array<std::int64_t, 2> totals = m_record.scores();
        const std::int64_t lead =
            totals.at(indexOf(mover)) - totals.at(indexOf(opposite(mover))) + *analysis.margin;
        if (lead == 0)
            return tr("With best play it ends in a draw.");
        const Side winner = lead > 0 ? mover : opposite(mover);
        if (isYou(opposite(winner)))
            return tr("The computer can win by %1.").arg(std::abs(lead));
        return isYou(winner) ? tr("With best play you win by %1.").arg(std::abs(lead))
                             : tr("%1 can win by %2.").arg(nameOf(winner)).arg(std::abs(lead));
    }
    if (!wins)
        return {};
    const Side winner = *wins ? mover : opposite(mover);
    if (isYou(opposite(winner)))
        return m_play.players().skill == Skill::Perfect ? tr("The computer can win, whatever you do.")
                                                        : tr("You lose, unless the computer slips.");
    return isYou(winner) ? tr("With best play you win.")
                         : tr("%1 can win, whatever the other does.").arg(nameOf(winner));
}

QString Narration::standing() const
{
    if (m_record.isOver())
        return m_record.game().ending() == Ending::Misere ? m_info.goal : QString();
    QStringList sentences;
    if (m_play.isUnknown())
        sentences << tr("Who wins is not known.") << m_play.analysis().limit;
    else
        sentences << (m_play.isSolving() && !m_play.hidesAnswers() ? tr("Working out who wins…") : verdict());
    if (m_play.hasGuessed() || (m_play.isUnknown() && !m_record.players().areTwoPeople()))
        sentences << (m_play.isUnknown() ? tr("The computer is guessing.")
                                         : tr("The computer’s move was a guess."));
    if (m_play.canRedo() && !m_play.isPersonsTurn())
        sentences << tr("The computer waits while an earlier position is shown.");
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString Narration::totals() const
{
    if (m_info.kind != Game::Kind::Scored)
        return {};
    const std::array<std::int64_t, 2> totals = m_record.scores();
    const auto of = [&](Side side) {
        return tr("%1: %2").arg(nameOf(side), leftToRight(QString::number(totals.at(indexOf(side)))));
    };
    return of(Side::Left) + " · " + of(Side::Right);
}

QString Narration::lastMove() const
{
    const int index = m_record.cursor() - 1;
    return index < 0 ? QString() : tr("Last move: %1.").arg(m_play.actText(index));
}

} // namespace wythoff::gallery
