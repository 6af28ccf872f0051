#pragma once

#include "classroom/ui/StepBar.h"

namespace wythoff {

/// What stands around any page: the editor beside it, the step bar below it, and a slide in its place.
class LessonPane : public QWidget {
public:
    /// Takes `pages` over.
    LessonPane(QWidget* pages, Classroom& classroom, LessonActions& actions, Preferences& preferences,
               Shell& shell);

    StepBar& stepBar() const { return *m_stepBar; }
    /// Room for its sentences to wrap in, which layouts do not ask for. It grows with the type.
    QSize minimumSizeHint() const override;

private:
    StepBar* m_stepBar;
};

} // namespace wythoff
