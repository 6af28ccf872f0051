#pragma once

#include "gallery/model/MoveEntry.h"

#include <QWidget>

namespace Ui {
class MoveBar;
}

namespace wythoff::gallery {

/// Below the board: what to do next, and the controls that finish a move.
class MoveBar : public QWidget {
    Q_OBJECT

public:
    explicit MoveBar(MoveEntry& entry);
    ~MoveBar() override;

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }
    bool hasHeightForWidth() const override { return false; }

private:
    void refresh();

    const MoveEntry& m_entry;
    std::unique_ptr<Ui::MoveBar> m_form;
};

} // namespace wythoff::gallery
