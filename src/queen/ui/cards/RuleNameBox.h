#pragma once

#include "queen/families/Variant.h"

#include <QComboBox>

namespace wythoff {

/// Names a second rule, or none: picked from a list, or typed as on the command line.
class RuleNameBox : public QComboBox {
    Q_OBJECT

public:
    RuleNameBox();

    /// Throws InputError.
    std::optional<Variant> rule() const;
    void setRule(const std::optional<Variant>& rule);
};

} // namespace wythoff
