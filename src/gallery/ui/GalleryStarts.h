#pragma once

#include "classroom/ui/Starts.h"
#include "gallery/model/PlayModel.h"

class QCheckBox;
class QLineEdit;

namespace wythoff::gallery {

/// Positions to start from, in the game on the board.
class GalleryStarts : public Starts {
    Q_OBJECT

public:
    explicit GalleryStarts(PlayModel& play) : m_play(play) {}

    void addRows(QFormLayout& form) override;
    QList<Start> offered() const override;
    QList<Size> sizes() const override;
    Start ofSize(const QList<int>& sizes) const override;
    Start atRandom(const QList<int>& sizes) const override;
    void begin(const QJsonObject& scene, const Players& players, const Match& match, int begins) override;

private:
    /// With the number or the amounts that are typed, and the ending that is chosen. Throws InputError.
    GamePtr game() const;
    Start startAt(const Board& board) const;

    PlayModel& m_play;
    QLineEdit* m_parameter = nullptr;
    QCheckBox* m_misere = nullptr;
};

} // namespace wythoff::gallery
