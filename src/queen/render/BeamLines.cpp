#include "queen/render/BeamLines.h"

namespace wythoff {
namespace {

struct BeamWords {
    Q_DECLARE_TR_FUNCTIONS(BeamWords)
};

} // namespace

QString beamLabel(const Beam& beam, bool lower)
{
    if (beam.slope == Slope::golden())
        return lower ? BeamWords::tr("slope 1/φ") : BeamWords::tr("slope φ");
    const double slope = lower ? 1 / beam.slope.value() : beam.slope.value();
    return (beam.proved ? BeamWords::tr("%1 proved") : BeamWords::tr("%1 estimated")).arg(slope, 0, 'f', 4);
}

std::vector<LabelledLine> beamLines(const Snapshot& snapshot, bool withBeams, const Viewport& viewport,
                                    const Theme& theme)
{
    std::vector<LabelledLine> lines;
    const auto add = [&](const Beam& beam, bool lower, const QColor& colour, Qt::PenStyle style,
                         double weight) {
        if (const std::optional<QLineF> line = viewport.lineOf(lower ? beam.slope.reciprocal() : beam.slope))
            lines.push_back({*line, colour, style, beamLabel(beam, lower), weight});
    };
    bool hasGolden = false;
    for (const Beam& beam : withBeams ? snapshot.solution->beams() : std::vector<Beam>()) {
        hasGolden = hasGolden || beam.slope == Slope::golden();
        add(beam, false, theme.upperBeam, Qt::SolidLine, 1);
        if (beam.slope.value() > 1)
            add(beam, true, theme.lowerBeam, Qt::DashLine, 1);
    }
    if (snapshot.draws(Layer::GoldenLines) && !hasGolden) {
        for (const bool lower : {false, true})
            add({Slope::golden(), 1, true}, lower, theme.mutedText, Qt::DotLine, 0.7);
    }
    return lines;
}

} // namespace wythoff
