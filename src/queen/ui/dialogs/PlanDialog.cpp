#include "queen/ui/dialogs/PlanDialog.h"

#include "common/paint/TextFigure.h"
#include "ui_PlanDialog.h"

#include <QAction>
#include <QScreen>

namespace wythoff {

PlanDialog::PlanDialog(const QString& title, const QString& html, Shell& shell, QAction* start,
                       QWidget* parent)
    : QDialog(parent)
{
    Ui::PlanDialog form{};
    form.setupUi(this);
    setWindowTitle(title);
    form.page->setAccessibleName(title);
    form.page->document()->setDocumentMargin(14);
    form.page->setHtml(html);
    form.start->setVisible(start != nullptr);
    const auto pages = [title, html] { return textFigure(title, html, usualPaper()); };
    connect(form.savePdf, &QPushButton::clicked, this,
            [&shell, pages] { shell.exportPdf(pages(), "lesson-plan"); });
    connect(form.print, &QPushButton::clicked, this, [&shell, pages] { shell.print(pages()); });
    connect(form.closeButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(form.start, &QPushButton::clicked, this, [this, start] {
        accept();
        start->trigger();
    });
    resize((QSize(56, 42) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));
}

} // namespace wythoff
