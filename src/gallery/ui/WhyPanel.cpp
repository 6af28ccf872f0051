#include "gallery/ui/WhyPanel.h"

#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "gallery/ui/ReasonCard.h"

#include <QButtonGroup>

namespace wythoff::gallery {

WhyPanel::WhyPanel(const PlayModel& play, const Preferences& preferences)
    : m_play(play), m_preferences(preferences), m_segments(new QWidget), m_buttons(new QButtonGroup(this)),
      m_area(makeScrolled(new QWidget))
{
    setRole(m_segments, "inset");
    m_segments->setLayout(new QGridLayout);
    m_segments->layout()->setContentsMargins(2, 2, 2, 2);
    m_segments->layout()->setSpacing(0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 8, 4, 2);
    column->addWidget(m_segments);
    column->addWidget(m_area, 1);
    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int index) {
        m_chosen = index;
        invalidate();
        emit chosenChanged();
    });
    play.onChange(PlayModel::Started, this, [this, name = QString()]() mutable {
        if (std::exchange(name, m_play.game().name()) != m_play.game().name()) {
            m_chosen = 0;
            emit chosenChanged();
        }
    });
    play.onChange(PlayModel::AnalysisChanged, this, &WhyPanel::invalidate);
    connect(&preferences, &Preferences::lookChanged, this, &WhyPanel::invalidate);
}

void WhyPanel::clear()
{
    showCard(new QWidget);
}

void WhyPanel::showCard(QWidget* card)
{
    m_area->setWidget(card);
    card->setAutoFillBackground(false);
}

void WhyPanel::refresh()
{
    const std::vector<Reason>& reasons = m_play.reasons();
    if (m_chosen >= std::ssize(reasons)) {
        showCard(
            makeReasonCard({{}, m_play.isSolving() ? QString() : m_play.analysis().limit}, m_preferences));
        return;
    }
    for (int index = 0; index < std::max<qsizetype>(std::ssize(reasons), m_buttons->buttons().size());
         ++index) {
        if (m_buttons->button(index) == nullptr) {
            auto* segment = new QToolButton;
            setRole(segment, "segment");
            segment->setCheckable(true);
            segment->setMinimumWidth(30);
            segment->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
            m_buttons->addButton(segment, index);
        }
        const int columns = m_preferences.look().scale() > 1.3 ? 2 : 4;
        static_cast<QGridLayout*>(m_segments->layout())
            ->addWidget(m_buttons->button(index), index / columns, index % columns);
        m_buttons->button(index)->setVisible(index < std::ssize(reasons));
        m_buttons->button(index)->setText(index < std::ssize(reasons) ? reasons[index].title : QString());
    }
    m_buttons->button(m_chosen)->setChecked(true);
    m_segments->setVisible(reasons.size() > 1);
    showCard(makeReasonCard(reasons[m_chosen], m_preferences));
}

} // namespace wythoff::gallery
