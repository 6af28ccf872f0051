#pragma once

#include "gallery/model/PlayModel.h"

#include <QAbstractTableModel>
#include <map>

namespace wythoff::gallery {

/// A row for the start and for each move. A review adds the better move wherever one was missed.
class MovesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit MovesModel(PlayModel& play);

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_moves.size()) + 1;
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 3; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    void review();
    /// Empty until a review has ended.
    QString summary() const;

signals:
    void reviewChanged();

private:
    struct Review {
        /// By the index of the move.
        std::map<int, Move> missed;
        bool isComplete = true;
    };

    static Review reviewOf(const Record& record, Progress& progress);
    void follow();
    void setReview(std::optional<Review> review);

    const PlayModel& m_play;
    Job m_reviewing;
    std::vector<Move> m_moves;
    std::optional<Review> m_review;
};

} // namespace wythoff::gallery
