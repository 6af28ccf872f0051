#include "common/widgets/HelpPage.h"

#include "common/widgets/Dialogs.h"
#include "ui_HelpPage.h"

#include <QScreen>

namespace wythoff {

QString helpSection(const QString& title, const QString& text)
{
    return "<h3>" + title.toHtmlEscaped() + "</h3><p>" + text.toHtmlEscaped() + "</p>";
}

QString keysTable(const QString& title, const QList<std::pair<QString, QString>>& rows)
{
    QString html = "<h3>" + title.toHtmlEscaped() + "</h3><table cellspacing=5>";
    for (const auto& row : rows)
        html += "<tr><td><b>" + row.first.toHtmlEscaped() + "</b></td><td>" + row.second.toHtmlEscaped() +
                "</td></tr>";
    return html + "</table>";
}

void showHelpPage(QWidget* parent, const QString& title, const QString& html, const QSize& size)
{
    auto* dialog = new QDialog(parent);
    Ui::HelpPage form{};
    form.setupUi(dialog);
    dialog->setWindowTitle(title);
    form.page->setAccessibleName(title);
    form.page->document()->setDocumentMargin(14);
    form.page->setHtml((parent->isRightToLeft() ? "<div dir=rtl>" : "<div>") + html + "</div>");
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->resize(
        (size * parent->fontMetrics().height() / 15.0).boundedTo(parent->screen()->availableSize() * 0.9));
    openOnce(dialog);
}

} // namespace wythoff
