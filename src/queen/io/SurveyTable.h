#pragma once

#include "common/files/TableWriter.h"
#include "queen/families/GdwnSurvey.h"

namespace wythoff {

std::vector<std::string> surveyColumns();
void writeSurvey(TableWriter& table, const std::vector<GdwnFinding>& results);

} // namespace wythoff
