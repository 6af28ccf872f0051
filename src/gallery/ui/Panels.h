#pragma once

#include "classroom/lesson/LessonPlayer.h"
#include "common/widgets/Preferences.h"
#include "gallery/model/Gallery.h"

#include <QWidget>

class QTabWidget;

namespace wythoff::gallery {

class WhyPanel;

/// Beside the board: the turn, and the tabs.
class Panels : public QWidget {
    Q_OBJECT

public:
    enum class Tab { Game, Why };

    Panels(PlayModel& play, MovesModel& moves, const LessonPlayer& player, const Preferences& preferences);

    void showTab(Tab tab);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// The reason in the Why panel is drawn on the board while that panel is in sight.
    void lightReason();

    PlayModel& m_play;
    QTabWidget* m_tabs;
    WhyPanel* m_why;
};

} // namespace wythoff::gallery
