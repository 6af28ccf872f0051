#pragma once

#include "gallery/model/Setup.h"

#include <QToolButton>

namespace wythoff::gallery {

/// While a position is set up: + and − at the right and the lower edge of the board.
class EdgeButtons : public QObject {
    Q_OBJECT

public:
    /// The room that they need beside the board.
    static constexpr int room = 44;

    EdgeButtons(Setup& setup, QWidget* view);

    void placeAround(const QRectF& frame);

private:
    struct Button {
        QToolButton* widget;
        Qt::Orientation direction;
        int step;
    };

    const Setup& m_setup;
    QList<Button> m_buttons;
};

} // namespace wythoff::gallery
