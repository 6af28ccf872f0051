#pragma once

#include "common/widgets/LazyPanel.h"
#include "common/widgets/Preferences.h"
#include "gallery/model/PlayModel.h"

class QButtonGroup;
class QScrollArea;

namespace wythoff::gallery {

/// The game's reasons, one at a time.
class WhyPanel : public LazyPanel {
    Q_OBJECT

public:
    WhyPanel(const PlayModel& play, const Preferences& preferences);

    int chosen() const { return m_chosen; }

signals:
    void chosenChanged();

protected:
    void refresh() override;
    void clear() override;

private:
    void showCard(QWidget* card);

    const PlayModel& m_play;
    const Preferences& m_preferences;
    QWidget* m_segments;
    QButtonGroup* m_buttons;
    QScrollArea* m_area;
    int m_chosen = 0;
};

} // namespace wythoff::gallery
