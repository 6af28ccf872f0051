#pragma once

#include "common/paint/Look.h"
#include "queen/game/Square.h"

#include <QCoreApplication>

class QPainter;

namespace wythoff {

/// The two piles as large counters, in rows from the bottom up.
class CountersPicture {
    Q_DECLARE_TR_FUNCTIONS(CountersPicture)

public:
    /// Past this a pile is shown as a number.
    static constexpr int mostCounters = 200;

    /// The game's start sets the scale, so that the counters keep their size and place while it is played.
    CountersPicture(Square piles, const Square& start, const QRectF& bounds, const Look& look);

    /// How many counters of that pile are drawn.
    int count(int pile) const;
    QRectF placeOf(int pile, int index) const;
    /// The counters that `aimed` would take are only outlined.
    void paint(QPainter& painter, Step aimed = {}) const;

private:
    QRectF trayOf(int pile) const;

    Square m_piles;
    QRectF m_bounds;
    Look m_look;
    int m_perRow = 1;
    /// Zero if there are too many counters to draw.
    double m_pitch = 0;
};

} // namespace wythoff
