#pragma once

#include "common/paint/Cloud.h"
#include "common/paint/LabelledLine.h"
#include "common/paint/Ruler.h"

namespace wythoff {

/// The contents of a chart, in pixels. PlotChart draws it.
struct Plot {
    /// The part of a chart of that size that lies between the axes.
    static QRectF areaIn(const QSizeF& size, const Look& look);

    QRectF area;
    QString xTitle = {};
    QString yTitle = {};
    std::vector<Ruler::Tick> xTicks = {};
    std::vector<Ruler::Tick> yTicks = {};
    std::vector<LabelledLine> lines = {};
    /// The first is the main one.
    std::vector<Cloud> clouds = {};
    QList<QRectF> bars = {};
    /// The part that the board shows.
    QRectF shaded = {};
    QList<QRectF> unknown = {};
    QList<QPointF> queens = {};
    std::optional<QPointF> selection = {};
    /// Stands in the middle of an empty plot.
    QString notice = {};
    /// Where each point of the main cloud stands for one pair of numbers: which.
    std::vector<NumberPair> squares = {};
    /// The way that a game has gone.
    QPolygonF path = {};
    /// Points that are marked as not belonging.
    QList<QPointF> crosses = {};
    /// Where only the clouds after the main one are not known.
    QList<QRectF> partlyUnknown = {};
    /// What the picture leaves out, said below it.
    QStringList notes = {};
    /// Why a whole cloud that was asked for is missing. It is shown like a note.
    QString omission = {};

    QString allNotes() const { return (QStringList{omission} + notes).join(u'\n').trimmed(); }
};

/// An axis of ordinary numbers, with a little room at both ends.
class RealAxis {
public:
    RealAxis(double low, double high, double length, double leastSpan);
    /// Without that room.
    static RealAxis exactly(double low, double high, double length);

    /// From the axis's start.
    double pixelOf(double value) const { return (value - m_low) / (m_high - m_low) * m_length; }
    bool contains(double value) const { return value >= m_low && value <= m_high; }
    std::vector<Ruler::Tick> ticks(double spacing) const;

private:
    double m_low;
    double m_high;
    double m_length;
};

/// At the powers of ten, on an axis whose numbers are their logarithms. Short ones get 2 and 5 as well.
std::vector<Ruler::Tick> logarithmicTicks(double lowExponent, double highExponent, double length,
                                          double spacing);

} // namespace wythoff
