#pragma once

#include "common/widgets/Preferences.h"
#include "queen/model/DisplayModel.h"
#include "queen/model/tables/MoveGraphModel.h"
#include "queen/render/Figures.h"

#include <QWidget>

namespace wythoff {

/// The picture of MoveGraphModel's outline. A click on a node selects its square.
class GraphView : public QWidget {
    Q_OBJECT

public:
    GraphView(const MoveGraphModel& model, DisplayModel& display, const Preferences& preferences);

    GraphPicture::Style pictureStyle() const { return m_style; }
    void setPictureStyle(GraphPicture::Style style);
    /// No value while answers are hidden, or the outline is not ready.
    std::optional<GraphPicture> picture() const;

    QSize sizeHint() const override { return {360, 260}; }
    QSize minimumSizeHint() const override { return {160, 140}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    const MoveGraphModel& m_model;
    DisplayModel& m_display;
    const Preferences& m_preferences;
    GraphPicture::Style m_style = GraphPicture::Style::Automatic;
};

} // namespace wythoff
