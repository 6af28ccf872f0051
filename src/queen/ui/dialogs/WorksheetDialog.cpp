#include "queen/ui/dialogs/WorksheetDialog.h"

#include "common/paint/TextFigure.h"
#include "common/text/PlainText.h"
#include "common/widgets/Controls.h"
#include "common/widgets/FigurePreview.h"
#include "ui_WorksheetDialog.h"

#include <QScreen>

namespace wythoff {

WorksheetDialog::WorksheetDialog(Variant variant, Activity& activity, Shell& shell, QWidget* parent)
    : QDialog(parent), m_variant(std::move(variant)), m_form(std::make_unique<Ui::WorksheetDialog>()),
      m_preview(new FigurePreview), m_solving(activity)
{
    m_form->setupUi(this);
    m_form->rule->setText(wrappable(m_variant.title()));
    m_form->version->addItems({"A", "B"});
    m_form->level->setCurrentIndex(static_cast<int>(WorksheetLevel::Medium));
    m_form->paper->setCurrentIndex(usualPaper() == QPageSize::A4 ? 0 : 1);
    setUpSpinBox(m_form->side, 4, widestWorksheetBoard);
    m_form->preview->setWidget(m_preview);
    m_form->preview->setVerticalScrollBarPolicy(
        Qt::ScrollBarAlwaysOn); // Its coming and going would resize the pages for ever.

    for (QComboBox* box : {m_form->level, m_form->version, m_form->pages, m_form->paper})
        connect(box, &QComboBox::currentIndexChanged, this, &WorksheetDialog::refresh);
    connect(m_form->side, &QSpinBox::valueChanged, this, &WorksheetDialog::refresh);
    const auto figure = [this] {
        m_form->side->interpretText();
        return m_preview->figure();
    };
    connect(m_form->savePdf, &QPushButton::clicked, this,
            [this, &shell, figure] { shell.exportFigure(figure(), fileName(), Shell::Formats::PdfOnly); });
    connect(m_form->print, &QPushButton::clicked, this, [&shell, figure] { shell.print(figure()); });
    connect(m_form->closeButton, &QPushButton::clicked, this, &QDialog::reject);
    resize((QSize(58, 46) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));
    refresh();
}

WorksheetDialog::~WorksheetDialog() = default;

WorksheetOptions WorksheetDialog::options() const
{
    using enum WorksheetPage;
    const std::vector<std::vector<WorksheetPage>> choices{
        {Exercises, Boards}, {Exercises}, {Boards}, {Key}, {Exercises, Boards, Key}};
    WorksheetOptions options{.pages = choices.at(m_form->pages->currentIndex()),
                             .paper = m_form->paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter,
                             .version = m_form->version->currentIndex(),
                             .side = m_form->side->value(),
                             .beams = m_beams};
    if (const int level = m_form->level->currentIndex(); level <= static_cast<int>(WorksheetLevel::Hard))
        options.level = static_cast<WorksheetLevel>(level);
    return options;
}

QString WorksheetDialog::fileName() const
{
    const WorksheetOptions chosen = options();
    QString name = chosen.pages.front() == WorksheetPage::Key ? "answer-key" : "worksheet";
    if (chosen.level)
        name += u'-' + QString::number(static_cast<int>(*chosen.level) + 1) + m_form->version->currentText();
    return name;
}

void WorksheetDialog::refresh()
{
    const WorksheetOptions chosen = options();
    m_form->form->setRowVisible(m_form->version, chosen.level.has_value());
    m_form->form->setRowVisible(m_form->side, !chosen.level);
    m_form->note->setVisible(chosen.level.has_value());
    const bool waits = chosen.needsBeams() && !m_beams;
    m_form->savePdf->setEnabled(!waits);
    m_form->print->setEnabled(!waits);
    if (!waits) {
        m_preview->setFigure(worksheetFigure(m_variant, chosen));
    } else if (!m_solving.isRunning()) {
        m_solving.start(
            tr("Finding the beams"),
            [method = m_variant.method()](Progress& progress) { return method.beams(progress); },
            [this](std::vector<Beam> beams) {
                m_beams = std::move(beams);
                refresh();
            });
    }
}

} // namespace wythoff
