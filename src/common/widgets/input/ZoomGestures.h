#pragma once

#include <QEvent>
#include <QPointF>

#include <optional>

namespace wythoff {

struct ZoomRequest {
    /// In global coordinates.
    QPointF about;
    double factor;
    /// How far two fingers moved together.
    QPointF pan = {};
};

/// The zoom that a wheel, a touchpad's pinch or a touch screen's pinch asks for, if the event is one.
std::optional<ZoomRequest> zoomRequestOf(QEvent& event);

constexpr double zoomStep = 1.5;

} // namespace wythoff
