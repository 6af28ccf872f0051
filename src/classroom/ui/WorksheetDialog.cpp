#include "classroom/ui/WorksheetDialog.h"

#include "common/paint/TextFigure.h"
#include "common/text/PlainText.h"
#include "common/widgets/Controls.h"
#include "common/widgets/FigurePreview.h"
#include "ui_WorksheetDialog.h"

#include <QScreen>

namespace wythoff {

WorksheetDialog::WorksheetDialog(Source source, Activity& activity, Shell& shell, QWidget* parent)
    : QDialog(parent), m_source(std::move(source)), m_form(std::make_unique<Ui::WorksheetDialog>()),
      m_preview(new FigurePreview), m_making(activity)
{
    m_form->setupUi(this);
    const bool isLesson = m_source.levels.isEmpty();
    m_form->rule->setText(wrappable(m_source.title.left(200)));
    m_form->level->addItems(m_source.levels);
    m_form->level->setCurrentIndex(isLesson ? -1 : static_cast<int>(WorksheetLevel::Medium));
    m_form->version->addItems(isLesson ? m_source.parts : QStringList{"A", "B"});
    if (isLesson) {
        setWindowTitle(tr("Pupils’ sheet"));
        m_form->versionLabel->setText(tr("Part"));
    }
    m_form->form->setRowVisible(m_form->level, !isLesson);
    m_form->form->setRowVisible(m_form->pages, !isLesson);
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
        m_making.wait();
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
                             .version = std::max(0, m_form->version->currentIndex()),
                             .side = m_form->side->value()};
    if (const int level = m_form->level->currentIndex();
        level >= 0 && level <= static_cast<int>(WorksheetLevel::Hard))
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
    m_form->form->setRowVisible(m_form->version, chosen.level || m_source.parts.size() > 1);
    m_form->form->setRowVisible(m_form->side, !chosen.level && !m_source.levels.isEmpty());
    m_form->note->setVisible(chosen.level.has_value());
    const auto setReady = [this](bool ready) {
        m_form->savePdf->setEnabled(ready);
        m_form->print->setEnabled(ready);
    };
    setReady(false);
    m_making.start(
        windowTitle(), [make = m_source.make, chosen](Progress& progress) { return make(chosen, progress); },
        [this, setReady](const Figure& figure) {
            m_preview->setFigure(figure);
            setReady(true);
        });
}

} // namespace wythoff
