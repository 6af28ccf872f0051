#pragma once

#include "gallery/model/Setup.h"

#include <QWidget>

namespace Ui {
class SetupCard;
}

namespace wythoff::gallery {

/// Stands in for the panels while a position is set up.
class SetupCard : public QWidget {
    Q_OBJECT

public:
    SetupCard(const PlayModel& play, Setup& setup);
    ~SetupCard() override;

private:
    static QString clickHelp(const Board& board);
    void refresh();

    const PlayModel& m_play;
    const Setup& m_setup;
    std::unique_ptr<Ui::SetupCard> m_form;
};

} // namespace wythoff::gallery
