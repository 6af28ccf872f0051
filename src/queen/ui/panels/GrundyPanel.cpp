#include "queen/ui/panels/GrundyPanel.h"

#include "common/text/InputError.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "queen/render/chart/ColdPlots.h"
#include "queen/text/MoveText.h"
#include "queen/text/SquareText.h"
#include "ui_GrundyPanel.h"

#include <bit>

namespace wythoff {

GrundyPanel::GrundyPanel(DisplayModel& display, const SnapshotModel& snapshots, SolveScheduler& scheduler,
                         const Preferences& preferences)
    : m_display(display), m_snapshots(snapshots), m_scheduler(scheduler), m_preferences(preferences),
      m_form(std::make_unique<Ui::GrundyPanel>()),
      m_plot(new PlotView(preferences,
                          [this](const QRectF& area, const Look& look) { return plotRow(area, look); }))
{
    m_form->setupUi(this);
    setUpScrolled(m_form->area);
    setUpSpinBox(m_form->value, 0, 2 * windowLimits.tableSide);
    setUpSpinBox(m_form->row, 0, windowLimits.tableSide - 1);
    m_form->row->setValue(scheduler.grundyRow());
    m_plot->setAccessibleName(tr("Grundy values of a row"));
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_form->plotSlot->addWidget(m_plot);

    connect(m_form->layer, &QCheckBox::clicked, this,
            [this](bool on) { m_display.setLayer(Layer::Grundy, on); });
    connect(m_form->lights, &QCheckBox::clicked, this, &GrundyPanel::lightValue);
    connect(m_form->value, &QSpinBox::valueChanged, this, [this] {
        m_form->lights->setChecked(true);
        lightValue();
    });
    connect(m_form->row, &QSpinBox::valueChanged, this, [this, &scheduler](int row) {
        scheduler.setGrundyRow(row);
        invalidate();
    });
    snapshots.onChange(SnapshotModel::PositionChanged | SnapshotModel::AnswersChanged, this,
                       &GrundyPanel::invalidate);
    display.onChange(DisplayModel::LitValueChanged | DisplayModel::ModeChanged |
                         DisplayModel::SelectionChanged,
                     this, &GrundyPanel::invalidate);
    connect(&preferences, &Preferences::presentingChanged, this, &GrundyPanel::invalidate);
}

GrundyPanel::~GrundyPanel() = default;

void GrundyPanel::lightValue()
{
    m_display.setLitValue(m_form->lights->isChecked() ? std::optional(m_form->value->value()) : std::nullopt);
}

Plot GrundyPanel::plotRow(const QRectF& area, const Look& look) const
{
    const GrundyPtr& table = m_snapshots.current().grundy;
    if (m_plottedColumns == 0 || !table || m_form->row->value() >= table->height())
        return {area};
    return plotGrundyRow(*table, m_form->row->value(), m_plottedColumns, !m_staysLevel, area, look);
}

void GrundyPanel::clear()
{
    for (QLabel* label : {m_form->sum, m_form->verdict, m_form->period})
        label->clear();
    m_plottedColumns = 0;
    m_plot->setAccessibleDescription({});
    m_plot->replot();
}

void GrundyPanel::refresh()
{
    const Snapshot& shown = m_snapshots.current();
    QString notice;
    try {
        shown.variant.requireGrundyValues();
        if (!shown.hasGrundyValues)
            notice = tr("Answers are hidden. Reveal the Grundy values under Layers.");
    } catch (const InputError& error) {
        notice = error.message();
    }
    clear();
    showText(m_form->notice, notice);
    m_form->scrolled->setVisible(notice.isEmpty());
    if (!notice.isEmpty())
        return;

    m_form->row->setMaximum(grundySide(shown.variant.rules().movement, windowLimits) - 1);
    const QSignalBlocker quiet(m_form->value);
    m_form->controls->setVisible(!m_preferences.isPresenting());
    m_form->rowSection->setVisible(!m_preferences.isPresenting() || shown.position.queens.size() == 1);
    m_form->layer->setChecked(shown.draws(Layer::Grundy));
    m_form->lights->setChecked(shown.display.litValue.has_value());
    m_form->value->setValue(shown.display.litValue.value_or(m_form->value->value()));
    showSum();
    showPeriod();
}

void GrundyPanel::showSum()
{
    const Snapshot& shown = m_snapshots.current();
    const std::optional<Square> inspected = m_display.inspected();
    const std::vector<Square> squares = inspected ? std::vector{*inspected} : shown.position.queens;
    if (inspected && !shown.variant.rules().movement.onBoard(*inspected)) {
        m_form->sum->hide();
        m_form->verdict->setText(m_snapshots.narration().describe(*inspected));
        return;
    }
    const bool known = shown.grundy && std::all_of(squares.begin(), squares.end(), [&](const Square& each) {
                           return shown.grundy->covers(each) ||
                                  (shown.edges && squares.size() == 1 && shown.edges->covers(each));
                       });
    m_form->sum->setVisible(known && shown.grundy->covers(squares.front()));
    if (known && !shown.grundy->covers(squares.front())) {
        m_form->verdict->setText(edgeValueText(*shown.edges, squares.front()));
        return;
    }
    if (!known) {
        m_form->verdict->setText(m_scheduler.isWorking() ? tr("The values are being computed.")
                                 : inspected
                                     ? tr("This square lies beyond the table, so its value is not known.")
                                     : tr("A queen stands beyond the table, so her value is not known."));
        return;
    }

    const GrundyTable& table = *shown.grundy;
    unsigned all = 1;
    int sum = 0;
    for (const Square& square : squares) {
        all |= table.at(square);
        sum ^= table.at(square);
    }
    const auto row = [&](const QString& name, int value) {
        return QStringLiteral("<tr><td>%1</td><td>=</td><td align=right>%2</td><td>= %3₂</td></tr>")
            .arg(name, QString::number(value),
                 QString::number(value, 2).rightJustified(std::bit_width(all), u'0'));
    };
    QString rows;
    for (const Square& square : squares)
        rows += row("G" + shortText(square), table.at(square));
    if (squares.size() > 1)
        rows += row(QStringLiteral("<b>XOR</b>"), sum);
    m_form->sum->setText("<table cellspacing=0 cellpadding=2 dir=ltr>" + rows + "</table>");
    if (squares.size() == 1)
        m_form->verdict->setText(tr("With several queens (see New game), the XOR of their values decides."));
    else if (!shown.judge)
        m_form->verdict->clear();
    else if (sum == 0)
        m_form->verdict->setText(tr("The XOR is 0, so the position is cold: the player to move loses."));
    else
        m_form->verdict->setText(tr("The XOR is not 0. These moves make it 0, and win: %1.")
                                     .arg(movesText(shown.position, shown.judge->wins(shown.position))));
}

void GrundyPanel::showPeriod()
{
    const GrundyPtr& table = m_snapshots.current().grundy;
    if (!table || m_form->row->value() >= table->height())
        return;
    const std::optional<GrundyRows::Period> proved = m_scheduler.provedPeriod();
    const std::optional<AdditivePeriod> period =
        proved ? AdditivePeriod{proved->length, proved->start, proved->length}
               : observePeriod(*table, m_form->row->value());
    m_plottedColumns = std::min(table->width(), period && period->start < table->width()
                                                    ? std::max(60, period->start + 4 * period->period)
                                                    : 400);
    m_staysLevel = period && period->shift == 0;
    QString text = tr("No additive period is observed up to x = %1.").arg(table->width() - 1);
    if (proved) {
        text =
            tr("Additive period %1 from x = %2: proved for every x.").arg(proved->length).arg(proved->start);
    } else if (period) {
        text = (m_staysLevel ? tr("Period %1 from x = %2: observed up to x = %3, not proved.")
                             : tr("Additive period %1 from x = %2: observed up to x = %3, not proved."))
                   .arg(period->period)
                   .arg(period->start)
                   .arg(table->width() - 1);
        if (!m_staysLevel && period->shift != period->period)
            text += u' ' + tr("Each period adds %1 to the values.").arg(period->shift);
    }
    m_form->period->setText(text);
    m_plot->setAccessibleDescription(m_form->period->text());
}

} // namespace wythoff
