#include "queen/ui/dialogs/FigureDialog.h"

#include "common/text/InputError.h"
#include "common/text/NumberText.h"
#include "common/text/PlainText.h"
#include "common/widgets/Controls.h"
#include "common/widgets/FigurePreview.h"
#include "common/widgets/Labels.h"
#include "queen/render/chart/ColdPlots.h"
#include "queen/ui/cards/RuleNameBox.h"
#include "queen/ui/panels/PanelNames.h"
#include "ui_FigureDialog.h"

#include <QScreen>

namespace wythoff {

FigureDialog::FigureDialog(Subject subject, Activity& activity, Shell& shell, QWidget* parent)
    : QDialog(parent), m_subject(std::move(subject)), m_shell(shell),
      m_form(std::make_unique<Ui::FigureDialog>()), m_preview(new FigurePreview), m_compared(new RuleNameBox),
      m_solving(activity)
{
    m_form->setupUi(this);
    const FigureOptions& start = m_subject.options;
    m_preview->setShowsWhole(true);
    m_preview->setAccessibleName(tr("Preview"));
    m_form->previewSlot->addWidget(m_preview);
    m_form->comparedSlot->addWidget(m_compared);
    m_form->comparedLabel->setBuddy(m_compared);
    setTabOrder(m_form->logarithmic, m_compared);
    m_compared->setRule(m_subject.snapshot.display.compared);
    m_form->chart->addItems(chartTitles());
    m_form->chart->setCurrentIndex(static_cast<int>(start.chart.value_or(ChartKind::Positions)));
    m_form->form->setRowVisible(m_form->chart, start.chart.has_value());
    m_form->form->setRowVisible(m_form->logarithmic, start.chart.has_value());
    for (QSpinBox* side : {m_form->width, m_form->height}) {
        setUpSpinBox(side, Figure::leastSide, Figure::mostSide);
        side->setSingleStep(20);
        side->setValue(side == m_form->width ? start.size.width() : start.size.height());
        connect(side, &QSpinBox::valueChanged, this, &FigureDialog::invalidate);
    }
    m_form->beams->setChecked(m_subject.snapshot.hasBeams);
    m_form->beams->setEnabled(m_subject.snapshot.hasBeams);
    m_form->queen->setChecked(start.hasQueen);
    m_form->legend->setChecked(start.hasLegend);
    m_form->hasCaption->setChecked(!start.caption.isEmpty());
    m_form->caption->setMaxLength(std::max<int>(longestCaption, static_cast<int>(start.caption.size())) + 1);
    m_form->caption->setText(start.caption);
    m_form->caption->setCursorPosition(0);
    showRanges(start.region);

    for (QLineEdit* field :
         {m_form->acrossFrom, m_form->acrossTo, m_form->upFrom, m_form->upTo, m_form->caption}) {
        field->setMaximumWidth(field == m_form->caption ? QWIDGETSIZE_MAX : 6 * fontMetrics().height());
        connect(field, &QLineEdit::textChanged, this, &FigureDialog::invalidate);
    }
    for (QCheckBox* box : findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, &FigureDialog::invalidate);
    connect(m_form->caption, &QLineEdit::textEdited, this, [this] { m_form->hasCaption->setChecked(true); });
    connect(m_compared, &QComboBox::editTextChanged, this, [this](const QString& name) {
        m_form->legend->setChecked(m_form->legend->isChecked() || !name.isEmpty());
        invalidate();
    });
    connect(m_form->colours, &QComboBox::currentIndexChanged, this, &FigureDialog::invalidate);
    connect(m_form->chart, &QComboBox::currentIndexChanged, this, &FigureDialog::showChart);
    connect(m_form->save, &QPushButton::clicked, this, &FigureDialog::save);
    connect(m_form->closeButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(&m_solving, &Job::failed, this, &FigureDialog::showError);
    connect(&m_pause, &QTimer::timeout, this, &FigureDialog::refresh);
    m_pause.setSingleShot(true);
    resize((QSize(60, 34) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.94));
    refresh();
}

FigureDialog::~FigureDialog() = default;

const Figure& FigureDialog::figure() const
{
    return m_preview->figure();
}

std::optional<ChartKind> FigureDialog::chart() const
{
    return m_subject.options.chart ? std::optional(static_cast<ChartKind>(m_form->chart->currentIndex()))
                                   : std::nullopt;
}

void FigureDialog::showRanges(const Region& region)
{
    const FigureOptions kind{.chart = chart()};
    const auto fill = [](QLineEdit* field, bool isWhole, const BigInt& value) {
        field->setText(isWhole ? fullText(value) : QString());
        field->setPlaceholderText(isWhole ? QString() : tr("fitted"));
    };
    fill(m_form->acrossFrom, kind.isWhole(Qt::Horizontal), region.low.x);
    fill(m_form->acrossTo, kind.isWhole(Qt::Horizontal), region.high.x);
    fill(m_form->upFrom, kind.isWhole(Qt::Vertical), region.low.y);
    fill(m_form->upTo, kind.isWhole(Qt::Vertical), region.high.y);
}

void FigureDialog::showChart()
{
    m_subject.snapshot.display.chart = chart().value();
    showRanges(cornerBox(usualChartSide(m_subject.snapshot) + 1));
    invalidate();
}

FigureOptions FigureDialog::options() const
{
    FigureOptions options{.chart = chart(),
                          .size = {m_form->width->value(), m_form->height->value()},
                          .region = cornerBox(2),
                          .hasBeams = m_form->beams->isChecked(),
                          .hasLabels = m_form->labels->isChecked(),
                          .hasQueen = m_form->queen->isChecked() && m_form->queen->isEnabled(),
                          .hasLegend = m_form->legend->isChecked(),
                          .caption = m_form->hasCaption->isChecked() ? m_form->caption->text() : QString()};
    options.axes.isLogarithmic = m_form->logarithmic->isChecked() && m_form->logarithmic->isEnabled();
    const auto read = [&](Qt::Orientation axis, const QString& from, const QString& to) {
        if (!options.isWhole(axis) && from.isEmpty() && to.isEmpty())
            return;
        if (from.isEmpty() || to.isEmpty())
            throw InputError(tr("Give both ends of the range."));
        options.setRange(axis, from, to);
    };
    read(Qt::Horizontal, m_form->acrossFrom->text(), m_form->acrossTo->text());
    read(Qt::Vertical, m_form->upFrom->text(), m_form->upTo->text());
    return options;
}

void FigureDialog::invalidate()
{
    m_isCurrent = false;
    m_solving.discard();
    m_pause.start(200);
}

void FigureDialog::refresh()
{
    m_pause.stop();
    const bool showsPiles = FigureOptions{.chart = chart()}.isWhole(Qt::Vertical);
    m_form->logarithmic->setEnabled(FigureOptions::allowsLogarithm(chart()));
    m_compared->setEnabled(m_subject.snapshot.hasColdSquares);
    m_form->labels->setEnabled(m_form->beams->isChecked());
    m_form->queen->setEnabled(showsPiles);
    try {
        const FigureOptions chosen = options();
        DisplayState state = m_subject.snapshot.display;
        state.compared = m_compared->isEnabled() ? m_compared->rule() : std::nullopt;
        if (m_subject.snapshot.hasBeams)
            state.layers |= Layer::Beams;
        SolverResults known = m_subject.results;
        if (state.compared != m_subject.snapshot.display.compared)
            known.compared = nullptr;
        showText(m_form->error, {});
        m_form->note->setText(tr("Drawing…"));
        m_solving.start(
            {},
            [variant = m_subject.snapshot.variant, position = m_subject.snapshot.position, state, chosen,
             known](Progress& progress) {
                return solverResultsFor(variant, state, position, chosen, known, progress);
            },
            [this, chosen, state](SolverResults found) {
                m_subject.results = std::move(found);
                draw(chosen, state);
            });
    } catch (const InputError& error) {
        showError(error.message());
    }
}

void FigureDialog::draw(const FigureOptions& options, const DisplayState& state)
{
    Snapshot& snapshot = m_subject.snapshot;
    snapshot.display = state;
    static_cast<ShownAnswers&>(snapshot) = {snapshot.variant.rules(), m_subject.results, state};
    if (snapshot.grundy && state.litValue)
        snapshot.lit =
            std::make_shared<const std::vector<Cell>>(snapshot.grundy->squaresWith(*state.litValue));
    try {
        m_preview->setFigure(
            paperFigure(snapshot, options,
                        Look::ofPicture(m_form->colours->currentIndex(),
                                        std::min(options.size.width(), options.size.height()))));
    } catch (const InputError& error) {
        showError(error.message());
        return;
    }
    const QSizeF size = figure().size;
    constexpr double centimetresPerPixel = 2.54 / 96;
    m_form->note->setText(
        tr("As PDF or SVG: %1 cm wide and %2 cm high. As TikZ: %3 cm wide. A PNG has twice the pixels each "
           "way.")
            .arg(size.width() * centimetresPerPixel, 0, 'f', 1)
            .arg(size.height() * centimetresPerPixel, 0, 'f', 1)
            .arg(std::min<double>(size.width(), Figure::articleWidth) * centimetresPerPixel, 0, 'f', 1));
    m_form->save->setEnabled(true);
    m_isCurrent = true;
    if (std::exchange(m_savesWhenCurrent, false))
        m_form->save->animateClick(); // The file dialog must not open inside the job's delivery.
}

void FigureDialog::showError(const QString& message)
{
    showText(m_form->error, message);
    m_form->note->clear();
    m_form->save->setEnabled(false);
    m_savesWhenCurrent = false;
}

void FigureDialog::save()
{
    m_form->width->interpretText();
    m_form->height->interpretText();
    m_savesWhenCurrent = !m_isCurrent;
    if (m_isCurrent && m_shell.exportFigure(figure(), chart() ? "chart" : "board", Shell::Formats::Any))
        accept();
}

} // namespace wythoff
