#include "classroom/ui/LessonPane.h"

#include "classroom/ui/LessonEditor.h"
#include "classroom/ui/SlideCard.h"
#include "common/widgets/Actions.h"

#include <QScreen>
#include <QTimer>
#include <QVBoxLayout>

namespace wythoff {

LessonPane::LessonPane(QWidget* pages, Classroom& classroom, const LessonActions& actions,
                       Preferences& preferences, Shell& shell)
    : m_stepBar(new StepBar(classroom, actions, preferences))
{
    auto* editor = new LessonEditor(
        classroom, makeAction(this, {}, {}, [&] { shell.save(classroom.document(), false); }));
    auto* slide = new SlideCard(classroom, actions.closeLesson);
    auto* forClass = new QVBoxLayout;
    forClass->setSpacing(6);
    forClass->addWidget(pages, 1);
    forClass->addWidget(slide, 1);
    forClass->addWidget(m_stepBar);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 12, 6);
    row->setSpacing(6);
    row->addWidget(editor);
    row->addLayout(forClass, 1);

    const auto showParts = [=, this, &classroom, &preferences] {
        slide->setVisible(classroom.showsSlide());
        pages->setVisible(!classroom.showsSlide());
        editor->setVisible(classroom.player().isEditing() && !preferences.isPresenting());
        setFocusProxy(classroom.showsSlide() ? slide : pages);
    };
    classroom.onChange(Model::anyChange, this, showParts);
    connect(&preferences, &Preferences::presentingChanged, this, showParts);
    connect(&actions, &LessonActions::stepWanted, editor, &LessonEditor::addCurrentView);
    classroom.player().onChange(LessonPlayer::StepEntered, this, [this, editor] {
        QTimer::singleShot(0, this, [this, editor] {
            if (!editor->isVisible() && !m_stepBar->taskBar().focusNumber())
                setFocus();
        });
    });
    showParts();
}

QSize LessonPane::minimumSizeHint() const
{
    const QSize roomy = QSize(52, 27) * fontMetrics().height();
    return QWidget::minimumSizeHint().expandedTo(roomy.boundedTo(screen()->availableSize() - QSize(10, 200)));
}

} // namespace wythoff
