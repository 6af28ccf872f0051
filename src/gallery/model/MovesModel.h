#pragma once

#include "classroom/play/MoveList.h"
#include "gallery/model/PlayModel.h"

#include <map>

namespace wythoff::gallery {

/// The gallery's moves. The review searches, so it waits until it is asked for.
class MovesModel : public MoveList {
    Q_OBJECT

public:
    explicit MovesModel(PlayModel& play);

    void review();
    QString reviewText() const override;

private:
    struct Review {
        /// By the index of the move.
        std::map<int, Move> missed;
        bool isComplete = true;
    };

    static Review reviewOf(const Record& record, Progress& progress);
    void setReview(std::optional<Review> review);
    QString missedText(int row) const override;

    const PlayModel& m_play;
    Job m_reviewing;
    std::optional<Review> m_review;
};

} // namespace wythoff::gallery
