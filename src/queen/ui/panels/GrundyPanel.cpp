#include "queen/ui/panels/GrundyPanel.h"

#include "common/text/InputError.h"
#include "queen/render/chart/ColdPlots.h"
#include "queen/text/MoveText.h"
#include "queen/text/SquareText.h"

#include <bit>

namespace wythoff {

GrundyPanel::GrundyPanel(Workspace& workspace, const Preferences& preferences)
    : m_workspace(workspace), m_preferences(preferences), m_notice(makeLabel({}, "muted")),
      m_content(new QWidget), m_controls(new QWidget), m_rowSection(new QWidget),
      m_layer(new QCheckBox(tr("Show on the board"))), m_lights(new QCheckBox(tr("Light up the value"))),
      m_value(makeSpinBox(tr("Value to light up"), 0, 2 * windowLimits.tableSide)),
      m_sum(makeLabel({}, "inset", false)), m_verdict(makeLabel()),
      m_row(makeSpinBox(tr("Row"), 0, windowLimits.tableSide - 1)), m_period(makeLabel()),
      m_plot(new PlotView(preferences,
                          [this](const QRectF& area, const Look& look) { return plotRow(area, look); }))
{
    m_value->setValue(1);
    m_row->setValue(3);
    m_sum->setTextFormat(Qt::RichText); // A table of numbers only.
    m_sum->setLayoutDirection(Qt::LeftToRight);
    m_sum->setMargin(5);
    m_plot->setAccessibleName(tr("Grundy values of a row"));
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_controls->setLayout(makeRow({m_layer, nullptr, m_lights, m_value}));
    QHBoxLayout* periodRow = makeRow({makeLabel(tr("Row"), "muted", false), m_row, m_period});
    periodRow->setStretch(2, 1);
    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->addWidget(m_controls);
    column->addWidget(m_sum);
    column->addWidget(m_verdict);
    column->addWidget(m_rowSection, 100);
    column->addStretch(1);
    auto* section = new QVBoxLayout(m_rowSection);
    section->setContentsMargins({});
    section->addLayout(periodRow);
    section->addWidget(m_plot, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_notice);
    layout->addWidget(makeScrolled(m_content), 1);

    connect(m_layer, &QCheckBox::clicked, this,
            [this](bool on) { m_workspace.stage().setLayer(Layer::Grundy, on); });
    connect(m_lights, &QCheckBox::clicked, this, &GrundyPanel::lightValue);
    connect(m_value, &QSpinBox::valueChanged, this, [this] {
        m_lights->setChecked(true);
        lightValue();
    });
    connect(m_row, &QSpinBox::valueChanged, this, &GrundyPanel::invalidate);
    connect(&workspace, &Workspace::changed, this, &GrundyPanel::invalidate);
    connect(&preferences, &Preferences::changed, this, &GrundyPanel::invalidate);
}

void GrundyPanel::lightValue()
{
    m_workspace.stage().edit([this](Staging& staging) {
        staging.litValue = m_lights->isChecked() ? std::optional(m_value->value()) : std::nullopt;
    });
}

Plot GrundyPanel::plotRow(const QRectF& area, const Look& look) const
{
    const GrundyPtr& table = m_workspace.game().solutions().grundy();
    if (m_plottedColumns == 0 || !table || m_row->value() >= table->height())
        return {area};
    return plotGrundyRow(*table, m_row->value(), m_plottedColumns, area, look);
}

void GrundyPanel::clear()
{
    for (QLabel* label : {m_sum, m_verdict, m_period})
        label->clear();
    m_plottedColumns = 0;
    m_plot->setAccessibleDescription({});
    m_plot->replot();
}

void GrundyPanel::refresh()
{
    const Stage& stage = m_workspace.stage();
    QString notice;
    try {
        m_workspace.game().variant().requireGrundyValues();
        if (!stage.tells(Layer::Grundy))
            notice = tr("Answers are hidden. Reveal the Grundy values under Layers.");
    } catch (const InputError& error) {
        notice = error.message();
    }
    clear();
    showText(m_notice, notice);
    m_content->setVisible(notice.isEmpty());
    if (!notice.isEmpty())
        return;

    Solutions& solutions = m_workspace.game().solutions();
    solutions.coverGrundy({std::max(1000, 40 * m_row->value()), 0});
    for (const Square& queen : m_workspace.game().position().queens)
        solutions.coverGrundy(queen.larger() < windowLimits.tableSide ? queen : Square{0, 0});
    const QSignalBlocker quiet(m_value);
    m_controls->setVisible(!m_preferences.isPresenting());
    m_rowSection->setVisible(!m_preferences.isPresenting() ||
                             m_workspace.game().position().queens.size() == 1);
    m_layer->setChecked(stage.draws(Layer::Grundy));
    m_lights->setChecked(stage.staging().litValue.has_value());
    m_value->setValue(stage.staging().litValue.value_or(m_value->value()));
    showSum();
    showPeriod();
}

void GrundyPanel::showSum()
{
    const GameModel& game = m_workspace.game();
    const Position& position = game.position();
    const std::optional<int> sum = game.judge().nimSum(position);
    m_sum->setVisible(sum.has_value());
    if (!sum) {
        m_verdict->setText(game.solutions().isWorking()
                               ? tr("The values are being computed.")
                               : tr("A queen stands beyond the table, so her value is not known."));
        return;
    }
    const GrundyTable& table = *game.solutions().grundy();
    unsigned all = 1;
    for (const Square& queen : position.queens)
        all |= table.at(queen);
    const auto row = [&](const QString& name, int value) {
        return QStringLiteral("<tr><td>%1</td><td>=</td><td align=right>%2</td><td>= %3₂</td></tr>")
            .arg(name, QString::number(value),
                 QString::number(value, 2).rightJustified(std::bit_width(all), u'0'));
    };
    QString rows;
    for (const Square& queen : position.queens)
        rows += row("G" + shortText(queen), table.at(queen));
    if (position.queens.size() > 1)
        rows += row(QStringLiteral("<b>XOR</b>"), *sum);
    m_sum->setText("<table cellspacing=0 cellpadding=2 dir=ltr>" + rows + "</table>");
    if (position.queens.size() == 1)
        m_verdict->setText(tr("With several queens (see New game), the XOR of their values decides."));
    else if (!m_workspace.stage().tells(Layer::Verdicts))
        m_verdict->clear();
    else if (*sum == 0)
        m_verdict->setText(tr("The XOR is 0, so the position is cold: the player to move loses."));
    else
        m_verdict->setText(tr("The XOR is not 0. These moves make it 0, and win: %1.")
                               .arg(movesText(position, game.winningMoves())));
}

void GrundyPanel::showPeriod()
{
    const GrundyPtr& table = m_workspace.game().solutions().grundy();
    if (!table || m_row->value() >= table->height())
        return;
    const std::optional<AdditivePeriod> period = observePeriod(*table, m_row->value());
    m_plottedColumns =
        std::min(table->width(), period ? std::max(60, period->start + 4 * period->period) : 400);
    m_period->setText(period ? tr("Additive period %1 from x = %2: observed up to x = %3, not proved.")
                                   .arg(period->period)
                                   .arg(period->start)
                                   .arg(table->width() - 1)
                             : tr("No additive period is observed up to x = %1.").arg(table->width() - 1));
    m_plot->setAccessibleDescription(m_period->text());
}

} // namespace wythoff
