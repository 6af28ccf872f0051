#include "gallery/model/MovesModel.h"

#include "gallery/model/Narration.h"

namespace wythoff::gallery {

MovesModel::MovesModel(PlayModel& play)
    : m_play(play), m_reviewing(play.activity()), m_moves(play.record().saved().moves)
{
    play.deriveOn(PlayModel::PositionChanged, this, [this](int changes) {
        if ((changes & PlayModel::Started) == 0)
            return follow();
        beginResetModel();
        m_moves = m_play.record().saved().moves;
        m_review.reset();
        endResetModel();
        setReview({});
    });
    play.deriveOn(PlayModel::AnswersHidden, this, [this] { setReview({}); });
}

void MovesModel::follow()
{
    const std::vector<Move>& moves = m_play.record().saved().moves;
    if (moves == m_moves)
        return;
    const int kept = static_cast<int>(
        std::mismatch(moves.begin(), moves.end(), m_moves.begin(), m_moves.end()).first - moves.begin());
    if (kept < std::ssize(m_moves)) {
        beginRemoveRows({}, kept + 1, rowCount() - 1);
        m_moves.resize(kept);
        endRemoveRows();
    }
    beginInsertRows({}, kept + 1, static_cast<int>(moves.size()));
    m_moves = moves;
    endInsertRows();
    setReview({});
}

QVariant MovesModel::data(const QModelIndex& index, int role) const
{
    const Record& record = m_play.record();
    const int move = index.row() - 1;
    if (role != Qt::DisplayRole || move >= record.length())
        return {};
    if (move < 0)
        return index.column() == 0 ? tr("Start") : QString();
    if (index.column() == 0)
        return QStringLiteral("%1. %2").arg(index.row()).arg(Narration(m_play).nameOf(record.mover(move)));
    if (index.column() == 1)
        return moveText(record.board(move), record.saved().moves[move]);
    return m_review && m_review->missed.contains(move)
               ? moveText(record.board(move), m_review->missed.at(move))
               : QString();
}

QVariant MovesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Player"), tr("Move"), m_review ? tr("Better was") : QString()}.value(section);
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
    emit dataChanged(index(0, 2), index(rowCount() - 1, 2));
    emit headerDataChanged(Qt::Horizontal, 2, 2);
    emit reviewChanged();
}

QString MovesModel::summary() const
{
    if (!m_review)
        return {};
    return tr("Slips found: %1.").arg(m_review->missed.size()) +
           (m_review->isComplete ? QString() : u' ' + tr("Some positions were too large to judge."));
}

} // namespace wythoff::gallery
