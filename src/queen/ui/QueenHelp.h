#pragma once

#include <QCoreApplication>

namespace wythoff {

/// The page's part of the Help menu, as HTML.
struct QueenHelp {
    Q_DECLARE_TR_FUNCTIONS(QueenHelp)

public:
    /// It must not spoil a lesson, so it names no answer.
    static QString rules();
    static QString keys();
};

} // namespace wythoff
