#pragma once

#include "queen/families/Family.h"

namespace wythoff {

/// A published variant that is a formula.
struct NamedFormula {
    Q_DECLARE_TR_FUNCTIONS(NamedFormula)

public:
    /// For --rule.
    const char* name;
    /// In its one spelling.
    const char* formula;
    Family::Group group;
    QString title;
    QString summary;
    /// Empty unless the rule was read there.
    QString source = {};
};

/// In the current language.
std::vector<NamedFormula> namedFormulas();

} // namespace wythoff
