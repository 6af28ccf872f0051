#pragma once

#include "gallery/values/TypedGame.h"

#include <QCoreApplication>

namespace wythoff::gallery {

/// Values as people type and see them.
struct ValueText {
    Q_DECLARE_TR_FUNCTIONS(ValueText)

public:
    /// The terms of a sum, in CGSuite's notation or as books print it. Throws InputError and PastLimit.
    static std::vector<TypedGame> terms(ValueTable& table, const QString& text);
    /// With ↑, ∗ and ±. Past that many characters, the innermost braces fold to {…}.
    static QString shown(const QString& notation, qsizetype mostCharacters);
    static QString shown(Dyadic number);
    /// For LaTeX's mathematics mode.
    static QString latex(QString notation);
    /// Which limit it was, as a sentence.
    static QString messageOf(const PastLimit& limit);
};

} // namespace wythoff::gallery
