#pragma once

#include <QString>

namespace wythoff {

/// The user's text with every kind of line break as a newline, and without the characters that XML forbids.
QString withPlainBreaks(const QString& text);

/// Lets a label wrap a long list that has no spaces, such as a rule's moves.
QString wrappable(QString text);

/// For a spreadsheet's cell: on one line, with an apostrophe before what would be taken for a formula.
QString inertCell(const QString& text);

/// Keeps a line from breaking inside a formula or a square's brackets.
QString withUnbrokenFormulas(QString text);

/// In characters.
constexpr int longestCaption = 10'000;
/// Each line costs more to lay out than many words do.
constexpr int mostCaptionLines = 100;
/// A lesson's text for a label: no longer than longestCaption, and running on from the last line allowed.
QString captionToShow(const QString& text);

} // namespace wythoff
