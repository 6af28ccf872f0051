#include "classroom/ui/PlanDialog.h"

#include "common/paint/TextFigure.h"
#include "ui_PlanDialog.h"

#include <QAction>
#include <QScreen>

namespace wythoff {

PlanDialog::PlanDialog(Plan plan, Activity& activity, Shell& shell, QAction* start, QWidget* parent)
    : QDialog(parent), m_plan(std::move(plan)), m_form(std::make_unique<Ui::PlanDialog>()),
      m_writing(activity)
{
    Ui::PlanDialog& form = *m_form;
    form.setupUi(this);
    setWindowTitle(m_plan.title);
    form.page->setAccessibleName(m_plan.title);
    form.page->document()->setDocumentMargin(14);
    form.start->setVisible(start != nullptr);
    form.part->addItems(m_plan.parts);
    form.part->setVisible(!m_plan.parts.isEmpty());
    connect(form.part, &QComboBox::currentIndexChanged, this, &PlanDialog::write);
    const auto pages = [this] { return textFigure(m_plan.title, m_html, usualPaper()); };
    connect(form.savePdf, &QPushButton::clicked, this,
            [&shell, pages] { shell.exportFigure(pages(), "lesson-plan", Shell::Formats::PdfOnly); });
    connect(form.print, &QPushButton::clicked, this, [&shell, pages] { shell.print(pages()); });
    connect(form.closeButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(form.start, &QPushButton::clicked, this, [this, start] {
        accept();
        start->trigger();
    });
    resize((QSize(56, 42) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));
    write(0);
}

PlanDialog::~PlanDialog() = default;

void PlanDialog::write(int part)
{
    showHtml({});
    m_writing.start(m_plan.title, m_plan.writerFor(part), [this](const QString& html) { showHtml(html); });
}

void PlanDialog::showHtml(const QString& html)
{
    m_html = html;
    m_form->page->setHtml(html);
    m_form->savePdf->setEnabled(!html.isEmpty());
    m_form->print->setEnabled(!html.isEmpty());
}

} // namespace wythoff
