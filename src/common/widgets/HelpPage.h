#pragma once

#include <QWidget>

namespace wythoff {

// Pieces of a page of help. They escape their arguments.
QString helpSection(const QString& title, const QString& text);
/// Each row is the keys and their effect.
QString keysTable(const QString& title, const QList<std::pair<QString, QString>>& rows);

/// The size is for the usual type, and grows with it.
void showHelpPage(QWidget* parent, const QString& title, const QString& html, const QSize& size);

} // namespace wythoff
