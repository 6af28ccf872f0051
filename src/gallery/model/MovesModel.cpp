#include "gallery/model/MovesModel.h"

namespace wythoff::gallery {

MovesModel::MovesModel(PlayModel& play) : MoveList(play), m_play(play), m_reviewing(play.activity())
{
    play.deriveOn(PlayModel::PositionChanged | PlayModel::AnswersHidden, this, [this](int changes) {
        const bool outdates =
            (changes & (PlayModel::Started | PlayModel::Moved | PlayModel::AnswersHidden)) != 0;
        outdates ? setReview({}) : follow();
    });
}

QString MovesModel::missedText(int row) const
{
    return m_review && m_review->missed.contains(row - 1)
               ? moveText(m_play.record().board(row - 1), m_review->missed.at(row - 1))
               : QString();
}

MovesModel::Review MovesModel::reviewOf(const Record& record, Progress& progress)
{
    Review review;
    Analysis after = record.game().analyse(record.board(record.length()), Detail::OneMove, progress);
    for (int index = record.length() - 1; index >= 0; --index) {
        progress.report(1 - static_cast<double>(index) / record.length());
        const Side mover = record.mover(index);
        Analysis before = record.game().analyse(record.board(index), Detail::OneMove, progress);
        const bool isSlip = before.margin
                                ? record.game().gain(record.board(index), record.saved().moves[index]) -
                                          after.margin.value() <
                                      *before.margin
                                : before.wins(mover) == true && after.wins(opposite(mover)) == true;
        if (isSlip && !before.best.at(indexOf(mover)).empty())
            review.missed[index] = before.best.at(indexOf(mover)).front();
        review.isComplete = review.isComplete && before.isKnown();
        after = std::move(before);
    }
    return review;
}

void MovesModel::review()
{
    m_reviewing.start(
        tr("Reviewing"),
        [record = m_play.record()](Progress& progress) { return reviewOf(record, progress); },
        [this](Review review) { setReview(std::move(review)); });
}

void MovesModel::setReview(std::optional<Review> review)
{
    m_reviewing.discard();
    m_review = std::move(review);
    follow();
}

QString MovesModel::reviewText() const
{
    if (!m_review)
        return {};
    return tr("Slips found: %1.").arg(m_review->missed.size()) +
           (m_review->isComplete ? QString() : u' ' + tr("Some positions were too large to judge."));
}

} // namespace wythoff::gallery
