#include "common/widgets/ActivityBar.h"

#include "common/jobs/Job.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"

#include <QProgressBar>

namespace wythoff {

ActivityBar::ActivityBar(Activity& activity)
    : m_activity(activity), m_title(makeLabel({}, "muted", false)), m_progress(new QProgressBar),
      m_cancel(makeToolButton(
          makeAction(this, tr("Cancel"), {QKeySequence("Ctrl+.")}, [&activity] { activity.cancel(); }),
          Qt::ToolButtonTextOnly))
{
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 6, 0);
    m_title->setMinimumWidth(1);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(110);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_title, m_progress, m_cancel})
        addPermanentWidget(widget);

    m_patience.setSingleShot(true);
    m_patience.setInterval(120);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_progress->show();
        refresh();
    });
    connect(&activity, &Activity::changed, this, &ActivityBar::refresh);
    m_progress->hide();
    refresh();
}

void ActivityBar::refresh()
{
    const Job* job = m_activity.current();
    if (job == nullptr) {
        m_patience.stop();
        m_progress->hide();
    } else if (m_progress->isHidden() && !m_patience.isActive()) {
        m_patience.start();
    }
    const bool shown = job != nullptr && !m_progress->isHidden();
    showText(m_title, shown ? job->title() : QString());
    m_progress->setValue(shown ? qRound(100 * job->fraction()) : 0);
    m_cancel->setVisible(shown);
    emit workShown(shown);
}

} // namespace wythoff
