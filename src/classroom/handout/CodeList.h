#pragma once

#include <QList>
#include <QString>

#include <streambuf>

namespace wythoff {

/// One pupil's row of a list of names and codes.
struct ListedCode {
    /// From 1.
    std::int64_t line = 0;
    QString name;
    /// As it was typed. It may be empty, or no code at all.
    QString code;
    /// The line has a second code, so whose is which cannot be told.
    bool isAmbiguous = false;
};

constexpr int mostListedCodes = 10'000;

/// From a form's table, a spreadsheet or a chat. A code that fails its check is found by its `length`.
/// Throws InputError for what is no text, or has too many rows.
QList<ListedCode> readCodeList(std::streambuf& source, qsizetype length);

} // namespace wythoff
