#include "queen/render/BeamLines.h"

namespace wythoff {
namespace {

struct BeamWords {
    Q_DECLARE_TR_FUNCTIONS(BeamWords)
};

/// It shows only near the corner, about which a fit that is far out or loose says nothing.
double drawnIntercept(const Beam& beam)
{
    const std::optional<Beam::Evidence>& seen = beam.evidence;
    const bool isTight =
        seen && seen->toX < 10'000 &&
        (seen->highest - seen->lowest) * static_cast<double>(seen->fromX) <= 2 + std::abs(beam.intercept());
    return isTight ? beam.intercept() : 0;
}

} // namespace

QString beamLabel(const Beam& beam, bool lower)
{
    if (beam.slope == Slope::golden())
        return lower ? BeamWords::tr("slope 1/φ") : BeamWords::tr("slope φ");
    if (beam.swings())
        return BeamWords::tr("%1 to %2 estimated")
            .arg(lower ? 1 / beam.evidence->highest : beam.evidence->lowest, 0, 'f', 3)
            .arg(lower ? 1 / beam.evidence->lowest : beam.evidence->highest, 0, 'f', 3);
    const double slope = lower ? 1 / beam.slope.value() : beam.slope.value();
    return (beam.proved ? BeamWords::tr("%1 proved") : BeamWords::tr("%1 estimated")).arg(slope, 0, 'f', 4);
}

std::vector<LabelledLine> beamLines(const Snapshot& snapshot, bool withBeams, const Viewport& viewport,
                                    const Theme& theme)
{
    std::vector<LabelledLine> lines;
    const auto add = [&](const Beam& beam, bool lower, const QColor& colour, Qt::PenStyle style,
                         double weight) {
        const double height = drawnIntercept(beam);
        if (const std::optional<QLineF> line =
                lower ? viewport.lineOf(beam.slope.reciprocal(), -height / beam.slope.value())
                      : viewport.lineOf(beam.slope, height))
            lines.push_back({*line, colour, style, beamLabel(beam, lower), weight});
    };
    bool hasGolden = false;
    for (const Beam& beam : withBeams ? snapshot.solution->beams() : std::vector<Beam>()) {
        hasGolden = hasGolden || beam.slope == Slope::golden();
        const bool isBelow = beam.slope.value() < 1;
        add(beam, false, isBelow ? theme.lowerBeam : theme.upperBeam, isBelow ? Qt::DashLine : Qt::SolidLine,
            1);
        if (beam.hasMirror && (beam.slope.value() > 1 || std::abs(drawnIntercept(beam)) >= 1))
            add(beam, true, theme.lowerBeam, Qt::DashLine, 1);
    }
    if (snapshot.draws(Layer::GoldenLines) && !hasGolden) {
        for (const bool lower : {false, true})
            add({Slope::golden(), 1, true}, lower, theme.mutedText, Qt::DotLine, 0.7);
    }
    return lines;
}

} // namespace wythoff
