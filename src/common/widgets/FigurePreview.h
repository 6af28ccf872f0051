#pragma once

#include "common/paint/Figure.h"

#include <QWidget>

namespace wythoff {

/// A figure's pages, one below the other, as wide as the widget. It is made for a scroll area.
class FigurePreview : public QWidget {
public:
    using QWidget::QWidget;

    void setFigure(const Figure& figure);
    const Figure& figure() const { return m_figure; }
    /// For one page outside a scroll area: it shrinks until all of it shows.
    void setShowsWhole(bool showsWhole) { m_showsWhole = showsWhole; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRectF pageRect(int page) const;
    void fitHeight();

    Figure m_figure{{}, {1, 1}, {}, 0};
    bool m_showsWhole = false;
};

} // namespace wythoff
