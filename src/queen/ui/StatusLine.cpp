#include "queen/ui/StatusLine.h"

#include "common/widgets/Actions.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "queen/text/SquareText.h"

namespace wythoff {

StatusLine::StatusLine(const GameModel& game, const DisplayModel& display, const SnapshotModel& snapshots,
                       SolveScheduler& scheduler, const BoardView& board, const ViewActions& view)
    : ActivityBar(game.activity()), m_display(display), m_snapshots(snapshots), m_scheduler(scheduler),
      m_pointed(makeLabel({}, "muted", false)), m_setting(makeLabel({}, "muted", false)),
      m_resume(
          makeToolButton(makeAction(this, tr("Resume solving"), {}, [&scheduler] { scheduler.resume(); }),
                         Qt::ToolButtonTextOnly))
{
    m_pointed->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_setting->setMinimumWidth(1);
    addWidget(m_pointed, 1);
    addPermanentWidget(m_resume);
    addPermanentWidget(m_setting);
    for (QAction* action : {view.zoomOut, view.zoomIn, view.fit, view.goTo})
        addPermanentWidget(makeToolButton(action));
    for (QToolButton* button : findChildren<QToolButton*>())
        button->setStyleSheet(QStringLiteral("QToolButton { padding: 0 2px; }"));

    connect(this, &ActivityBar::workShown, m_setting, &QWidget::setHidden);
    snapshots.onChange(SnapshotModel::PositionChanged | SnapshotModel::AnswersChanged, this,
                       &StatusLine::showSetting);
    connect(&scheduler, &SolveScheduler::stoppedChanged, this, &StatusLine::showSetting);
    display.onChange(DisplayModel::ViewChanged, this, &StatusLine::showSetting);
    connect(&board, &BoardView::pointedAt, this, &StatusLine::showPointed);
    showSetting();
}

void StatusLine::showSetting()
{
    m_resume->setVisible(m_scheduler.isStopped());
    const Variant& variant = m_snapshots.current().variant;
    QStringList parts{m_snapshots.narration().matchUp(),
                      tr("%1 squares across").arg(shortText(m_display.view().width()))};
    if (variant.name().contains(u':') || variant.rules().misere) // The picker shows only the family.
        parts.prepend(fontMetrics().elidedText(variant.title(), Qt::ElideRight, 22 * fontMetrics().height()));
    m_setting->setText(parts.join(" · "));
}

void StatusLine::showPointed(const QString& text)
{
    m_pointedText = text;
    m_pointed->setText(m_pointed->fontMetrics().elidedText(text, Qt::ElideRight, m_pointed->width()));
}

void StatusLine::resizeEvent(QResizeEvent* event)
{
    QStatusBar::resizeEvent(event);
    showPointed(QString(m_pointedText));
}

} // namespace wythoff
