#pragma once

#include "classroom/handout/ShapeBook.h"

namespace wythoff {

/// A lesson's text as markup that shows just that text.
QString pageText(const QString& text);
/// The whole file: the sections, with the script, the styles, and a policy that lets nothing else load or
/// run.
QByteArray framedPage(const QString& title, const QString& sections, const ShapeBook& book, QByteArray data);

} // namespace wythoff
