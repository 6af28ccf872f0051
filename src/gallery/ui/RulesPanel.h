#pragma once

#include "gallery/model/PlayModel.h"

#include <QWidget>

namespace Ui {
class RulesPanel;
}

namespace wythoff::gallery {

/// The rules, the starts and the players.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    explicit RulesPanel(PlayModel& play);
    ~RulesPanel() override;

private:
    void refresh();
    void setPlayers();
    void setWidth(int width);

    PlayModel& m_play;
    std::unique_ptr<Ui::RulesPanel> m_form;
};

} // namespace wythoff::gallery
