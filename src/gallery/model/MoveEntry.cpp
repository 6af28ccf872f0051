#include "gallery/model/MoveEntry.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "common/text/NumberText.h"

namespace wythoff::gallery {

MoveEntry::MoveEntry(PlayModel& play) : m_play(play)
{
    play.deriveOn(PlayModel::AnalysisChanged, this, [this](int changes) {
        if ((changes & PlayModel::Started) != 0)
            m_drawings.clear();
        if ((changes & (PlayModel::PositionChanged | PlayModel::AnswersHidden)) != 0)
            clear();
        if ((changes & PlayModel::AnswersHidden) != 0)
            setAmount(QStringLiteral("1")); // A hint may have typed it.
        followAnswers();
    });
}

void MoveEntry::clear()
{
    m_hint.clear();
    m_answer.clear();
    m_wantsHint = false;
    cancel();
}

void MoveEntry::cancel()
{
    m_draft.clear();
    say({});
}

void MoveEntry::say(const QString& text)
{
    m_remark = text;
    emit changed();
}

Move MoveEntry::draftWith(const Pick& pick) const
{
    Move picks = m_play.game().withPick(m_draft, needsAmount() ? Pick{pick.spot, m_amount} : pick);
    return m_play.isPersonsTurn() && m_play.record().judge(picks).state != Attempt::State::Illegal
               ? completed(picks)
               : Move();
}

void MoveEntry::pick(const Pick& pick)
{
    if (!m_play.isPersonsTurn() || (needsAmount() && !m_amountError.isEmpty())) {
        say(m_play.isPersonsTurn() ? m_amountError : QString());
        return;
    }
    const Pick meant = needsAmount() ? Pick{pick.spot, m_amount} : pick;
    Move picks = m_play.game().withPick(m_draft, meant);
    Attempt attempt = m_play.record().judge(picks);
    // A click that cannot finish an unfinished move begins another.
    if (attempt.state == Attempt::State::Illegal && m_draft.size() == 1 && !canFinish() &&
        m_play.record().judge({meant}).state != Attempt::State::Illegal) {
        picks = {meant};
        attempt = m_play.record().judge(picks);
    }
    if (attempt.state == Attempt::State::Unfinished) {
        picks = completed(picks);
        attempt = m_play.record().judge(picks);
    }
    if (attempt.state == Attempt::State::Illegal) {
        say(attempt.message);
    } else if (attempt.state == Attempt::State::Whole) {
        m_play.play(picks);
    } else {
        m_draft = picks;
        say({});
    }
}

Move MoveEntry::completed(const Move& picks) const
{
    const Record& record = m_play.record();
    if (picks.size() != 1 || !std::holds_alternative<Grid>(record.board()) || hasMovingPieces(record.board()))
        return picks;
    std::vector<Move> fitting = record.game().moves(record.board(), record.mover(), SIZE_MAX);
    std::erase_if(fitting, [&](const Move& move) { return !touches(move, picks.front().spot); });
    return fitting.size() == 1 ? fitting.front() : picks;
}

Move MoveEntry::landingOf(Move picks) const
{
    const Record& record = m_play.record();
    if (picks.size() != 1 || !hasMovingPieces(record.board()) || !record.judge(picks).isLegal())
        return picks;
    const Grid after = std::get<Grid>(record.game().after(record.board(), record.mover(), picks));
    for (int spot = 0; spot < after.size(); ++spot) {
        if (after.squares[spot] != Grid::empty && std::get<Grid>(record.board()).squares[spot] == Grid::empty)
            picks.push_back({spot});
    }
    return picks;
}

void MoveEntry::grasp(const Pick& pick)
{
    if (!m_draft.empty() && m_draft.back() == pick) // An amazon's arrow is dragged from where she went.
        return;
    const bool begins =
        m_play.isPersonsTurn() && m_play.record().judge({pick}).state == Attempt::State::Unfinished;
    m_draft = begins ? Move{pick} : Move();
    say({});
}

void MoveEntry::drop(const Pick& pick)
{
    const Attempt attempt = m_play.record().judge(m_play.game().withPick(m_draft, pick));
    if (attempt.state != Attempt::State::Illegal)
        return this->pick(pick);
    if (m_draft.size() == 1)
        m_draft.clear();
    say(attempt.message);
}

void MoveEntry::setDraws(bool draws)
{
    m_draws = draws;
    cancel();
}

void MoveEntry::setDrawings(std::vector<BoardScene::Drawing> drawings)
{
    m_drawings = std::move(drawings);
    emit drawingsChanged();
    emit changed();
}

void MoveEntry::toggleDrawing(const BoardScene::Drawing& drawing)
{
    std::vector<BoardScene::Drawing> drawings = m_drawings;
    if (std::erase(drawings, drawing) == 0)
        drawings.push_back(drawing);
    setDrawings(std::move(drawings));
}

void MoveEntry::finish()
{
    m_play.play(Move(m_draft));
}

bool MoveEntry::needsAmount() const
{
    const auto* heaps = std::get_if<Heaps>(&m_play.record().board());
    return heaps != nullptr && heaps->largest() > Heaps::mostDrawnCounters && m_play.game().info().hasAmounts;
}

void MoveEntry::setAmount(const QString& text)
{
    m_amountText = text;
    m_amountError.clear();
    try {
        m_amount = NumberReader(Record::mostHeapDigits).number(text);
    } catch (const InputError& error) {
        m_amountError = error.message();
    }
    cancel();
}

void MoveEntry::askHint()
{
    m_wantsHint = canHint();
    m_draft.clear();
    followAnswers();
}

void MoveEntry::pointOut(const Move& move)
{
    if (std::exchange(m_answer, move) != move)
        emit changed();
}

void MoveEntry::followAnswers()
{
    if (m_wantsHint && !m_play.isSolving()) {
        const Record& record = m_play.record();
        const std::vector<Move>& best = m_play.analysis().best.at(indexOf(record.mover()));

        m_hint = best.empty() ? m_play.guess() : m_play.game().choose(record.board(), best, 0);
        if (!best.empty() && needsAmount()) { // It may be too long to copy by hand.
            m_amount = m_hint.front().amount;
            m_amountText = fullText(m_amount);
            m_amountError.clear();
        }
        m_remark = !best.empty() ? tr("Hint: %1.").arg(moveText(record.board(), m_hint))
                   : !m_hint.empty()
                       ? tr("No winning move is known. A guess: %1.").arg(moveText(record.board(), m_hint))
                   : m_play.analysis().wins(record.mover()) != false ? tr("No winning move is known.")
                                                                     : tr("No move wins against best play.");
    }
    emit changed();
}

QString MoveEntry::message() const
{
    if (m_play.record().isFull())
        return m_play.record().judge({}).message;
    if (m_remark.isEmpty() && m_draws)
        return tr("Drag for an arrow, or click for a circle. The same again erases it.");
    if (!m_remark.isEmpty() || !m_play.isPersonsTurn())
        return m_remark;
    return m_draft.empty() && needsAmount() ? tr("Type how many to take, then click a pile.")
                                            : m_play.record().judge(m_draft).message;
}

BoardScene MoveEntry::scene() const
{
    const Record& record = m_play.record();
    BoardScene scene = record.scene();
    scene.draft = m_draft;
    scene.drawings = m_drawings;
    scene.hint = m_answer.empty() ? m_hint : m_answer;
    scene.overlay = m_play.overlay();
    const int spots = m_play.isPersonsTurn() ? spotCount(record.board()) : 0;
    for (int spot = 0; spot < spots; ++spot) {
        if (const Move picks = m_play.game().withPick(m_draft, {spot});
            picks.size() > m_draft.size() && record.judge(picks).state != Attempt::State::Illegal)
            scene.openSpots.push_back(spot);
    }
    return scene;
}

} // namespace wythoff::gallery
