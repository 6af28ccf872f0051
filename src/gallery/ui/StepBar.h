#pragma once

#include "common/widgets/Preferences.h"
#include "gallery/ui/GalleryActions.h"

#include <QWidget>

namespace Ui {
class StepBar;
}

namespace wythoff::gallery {

/// Below the board in a lesson or while presenting: the caption, and the few tools that a class needs.
class StepBar : public QWidget {
    Q_OBJECT

public:
    StepBar(const PlayModel& play, const LessonPlayer& lessons, const GalleryActions& actions,
            const Preferences& preferences);
    ~StepBar() override;

private:
    void refresh();

    const PlayModel& m_play;
    const LessonPlayer& m_lessons;
    const Preferences& m_preferences;
    std::unique_ptr<Ui::StepBar> m_form;
};

} // namespace wythoff::gallery
