#pragma once

#include "gallery/model/FindingsModel.h"
#include "gallery/model/PlayModel.h"

#include <QWidget>

namespace Ui {
class FindingsPanel;
}

namespace wythoff::gallery {

/// The censuses of the game. A click on a row puts an example on the board.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(PlayModel& play);
    ~FindingsPanel() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followGame();
    void chooseCensus();
    void count();
    void showFindings();
    void showExample(const QModelIndex& index);

    PlayModel& m_play;
    FindingsModel m_findings;
    std::vector<Census> m_censuses;
    QString m_family;
    std::unique_ptr<Ui::FindingsPanel> m_form;
};

} // namespace wythoff::gallery
