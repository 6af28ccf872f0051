#include "classroom/ui/SlideCard.h"

#include "common/text/PlainText.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "ui_SlideCard.h"

#include <QAction>

namespace wythoff {

SlideCard::SlideCard(Classroom& classroom, QAction* closeLesson)
    : m_classroom(classroom), m_player(classroom.player()), m_form(std::make_unique<Ui::SlideCard>())
{
    m_form->setupUi(this);
    setRole(this, "card");
    setUpScrolled(m_form->textArea);
    m_form->next->setMinimumWidth(120); // A long title is cut short, and never widens the window.
    connect(m_form->next, &QPushButton::clicked, &classroom.player(), &LessonPlayer::goOn);
    connect(m_form->again, &QPushButton::clicked, &classroom.player(), &LessonPlayer::restart);
    connect(m_form->closeLesson, &QPushButton::clicked, closeLesson, &QAction::trigger);
    classroom.onChange(Model::anyChange, this, &SlideCard::refresh);
    refresh();
}

SlideCard::~SlideCard() = default;

void SlideCard::refresh()
{
    const LessonStep* step = m_player.step();
    const bool ends = step != nullptr && m_player.isAtSummary();
    const std::optional<Lesson> next = ends ? m_player.neighbour(1) : std::nullopt;
    QString text;
    if (ends && m_player.lesson().summary.trimmed().isEmpty())
        text = tr("That is the end of the lesson.");
    else if (ends)
        text = withPlainBreaks(m_player.lesson().summary).split(u'\n', Qt::SkipEmptyParts).join("\n\n");
    else if (step != nullptr && m_classroom.showsSlide())
        text = step->caption;
    m_form->text->setText(captionToShow(text));
    m_form->text->setAlignment(ends ? Qt::AlignLeading | Qt::AlignVCenter : Qt::AlignCenter);
    showText(m_form->heading, ends ? m_player.lesson().title.left(200).simplified() : QString());
    m_form->next->setText(next ? tr("Next lesson: %1").arg(next->title) : QString());
    m_form->next->setVisible(next.has_value());
    m_form->again->setVisible(ends && !next);
    m_form->closeLesson->setVisible(ends);
}

} // namespace wythoff
