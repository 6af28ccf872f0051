#include "queen/ui/StatusLine.h"

#include "queen/text/SquareText.h"

#include <QProgressBar>

namespace wythoff {

StatusLine::StatusLine(Workspace& workspace, BoardView& board, const ViewActions& view)
    : m_workspace(workspace), m_pointed(makeLabel({}, "muted", false)),
      m_setting(makeLabel({}, "muted", false)), m_jobTitle(makeLabel({}, "muted", false)),
      m_progress(new QProgressBar),
      m_cancel(makeToolButton(makeAction(this, tr("Cancel"), {QKeySequence("Ctrl+.")},
                                         [&workspace] { workspace.activity().cancel(); }),
                              Qt::ToolButtonTextOnly)),
      m_resume(makeToolButton(
          makeAction(this, tr("Resume solving"), {}, [&workspace] { workspace.resumeSolving(); }),
          Qt::ToolButtonTextOnly))
{
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 6, 0);
    m_pointed->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_setting->setMinimumWidth(1);
    m_jobTitle->setMinimumWidth(1);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(110);
    addWidget(m_pointed, 1);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_jobTitle, m_progress, m_cancel, m_resume, m_setting})
        addPermanentWidget(widget);
    for (QAction* action : {view.zoomOut, view.zoomIn, view.fit, view.goTo})
        addPermanentWidget(makeToolButton(action));
    for (QToolButton* button : findChildren<QToolButton*>())
        button->setStyleSheet(QStringLiteral("QToolButton { padding: 0 2px; }"));

    m_patience.setSingleShot(true);
    m_patience.setInterval(120);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_progress->show();
        showActivity();
    });
    connect(&workspace.activity(), &Activity::changed, this, &StatusLine::showActivity);
    connect(&workspace, &Workspace::changed, this, &StatusLine::showSetting);
    connect(&workspace.stage(), &Stage::viewChanged, this, &StatusLine::showSetting);
    connect(&board, &BoardView::pointedAt, this, &StatusLine::showPointed);
    m_progress->hide();
    showActivity();
    showSetting();
}

void StatusLine::showActivity()
{
    const Job* job = m_workspace.activity().current();
    if (job == nullptr) {
        m_patience.stop();
        m_progress->hide();
    } else if (m_progress->isHidden() && !m_patience.isActive()) {
        m_patience.start();
    }
    const bool shown = job != nullptr && !m_progress->isHidden();
    showText(m_jobTitle, shown ? job->title() : QString());
    m_progress->setValue(shown ? qRound(100 * job->fraction()) : 0);
    m_cancel->setVisible(shown);
    m_setting->setVisible(!shown);
}

void StatusLine::showSetting()
{
    m_resume->setVisible(m_workspace.game().solutions().isStopped() ||
                         (m_workspace.compared() != nullptr && m_workspace.compared()->isStopped()));
    const Variant& variant = m_workspace.game().variant();
    QStringList parts{m_workspace.narration().matchUp(),
                      tr("%1 squares across").arg(shortText(m_workspace.stage().view().width()))};
    if (variant.name().contains(u':') || variant.rules().misere) // The picker shows only the family.
        parts.prepend(leftToRight(variant.name().left(32)) +
                      (variant.rules().misere ? u' ' + tr("misère") : QString()));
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
