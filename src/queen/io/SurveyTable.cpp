#include "queen/io/SurveyTable.h"

namespace wythoff {

std::vector<std::string> surveyColumns()
{
    return {"p", "q", "computed", "predicted", "slopes"};
}

void writeSurvey(TableWriter& table, const std::vector<GdwnFinding>& results)
{
    const auto word = [](GdwnOutcome outcome) {
        return std::array{"same", "one", "splits", "unknown"}.at(static_cast<std::size_t>(outcome));
    };
    for (const GdwnFinding& finding : results) {
        const Step slide = finding.slide;
        QStringList slopes;
        for (const Beam& beam : finding.beams)
            slopes << QString::number(beam.slope.value(), 'f', 4);
        table.row({std::to_string(slide.dx), std::to_string(slide.dy), word(finding.outcome),
                   word(predictGdwn(slide.dx, slide.dy)), slopes.join(u' ').toStdString()});
    }
}

} // namespace wythoff
