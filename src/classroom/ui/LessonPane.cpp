#include "classroom/ui/LessonPane.h"

#include "classroom/ui/ChallengePath.h"
#include "classroom/ui/LessonEditor.h"
#include "classroom/ui/SlideCard.h"
#include "common/widgets/Actions.h"

#include <QScreen>
#include <QTimer>
#include <QVBoxLayout>

namespace wythoff {

LessonPane::LessonPane(QWidget* pages, Classroom& classroom, LessonActions& actions, Preferences& preferences,
                       Shell& shell)
    : m_stepBar(new StepBar(classroom, actions, preferences))
{
    auto* editor = new LessonEditor(
        classroom, makeAction(this, {}, {}, [&] { shell.save(classroom.document(), false); }));
    auto* slide = new SlideCard(classroom, actions.closeLesson);
    auto* path = new ChallengePath(classroom.challenges(), shell, preferences,
                                   [&actions](int index) { actions.startChallenge(index); });
    auto* forClass = new QVBoxLayout;
    forClass->setSpacing(6);
    forClass->addWidget(pages, 1);
    forClass->addWidget(slide, 1);
    forClass->addWidget(path, 1);
    forClass->addWidget(m_stepBar);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 12, 6);
    row->setSpacing(6);
    row->addWidget(editor);
    row->addLayout(forClass, 1);

    const auto showParts = [=, this, &classroom, &preferences] {
        QWidget* shown = classroom.challenges().isListed() ? path : classroom.showsSlide() ? slide : pages;
        for (QWidget* part : QWidgetList{pages, slide, path}) {
            if (part != shown)
                part->hide();
        }
        shown->show();
        editor->setVisible(classroom.player().isEditing() && !preferences.isPresenting() && shown != path);
        setFocusProxy(shown);
    };
    classroom.onChange(Model::anyChange, this, showParts);
    connect(&preferences, &Preferences::presentingChanged, this, showParts);
    classroom.challenges().onChange(Challenges::ListedChanged, this,
                                    [this] { QTimer::singleShot(0, this, qOverload<>(&QWidget::setFocus)); });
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
