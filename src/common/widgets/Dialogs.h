#pragma once

#include <QDialog>

class QMessageBox;

namespace wythoff {

// These return at once. The dialog deletes itself when it closes.
void openOnce(QDialog* dialog);
QMessageBox* showError(QWidget* parent, const QString& headline, const QString& cause);
void showFullValue(QWidget* parent, const QString& value);

} // namespace wythoff
