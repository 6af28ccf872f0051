#include "common/widgets/Dialogs.h"

#include "common/widgets/Controls.h"
#include "ui_FullValueDialog.h"

#include <QApplication>
#include <QClipboard>
#include <QMessageBox>

namespace wythoff {

void openOnce(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

QMessageBox* showError(QWidget* parent, const QString& headline, const QString& cause)
{
    auto* box = new QMessageBox(QMessageBox::Warning, QGuiApplication::applicationDisplayName(),
                                headline + "\n\n" + cause, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    openOnce(box);
    return box;
}

void showFullValue(QWidget* parent, const QString& value)
{
    auto* dialog = new QDialog(parent);
    Ui::FullValueDialog form{};
    form.setupUi(dialog);
    form.digits->setPlainText(value);
    form.digits->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    form.buttons->addButton(makeButton(QCoreApplication::translate("FullValueDialog", "Copy"), dialog,
                                       [value] { QApplication::clipboard()->setText(value); }),
                            QDialogButtonBox::ActionRole);
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->resize(560, value.size() > 300 ? 360 : 170);
    openOnce(dialog);
}

} // namespace wythoff
