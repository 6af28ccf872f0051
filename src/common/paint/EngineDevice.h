#pragma once

#include <QPaintDevice>
#include <QSize>

namespace wythoff {

/// What a QPainter needs to draw through one of the program's own engines, at 96 pixels to the inch.
class EngineDevice : public QPaintDevice {
public:
    EngineDevice(QPaintEngine& engine, const QSize& size) : m_engine(engine), m_size(size) {}
    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric metric) const override
    {
        switch (metric) {
        case PdmWidth:
            return m_size.width();
        case PdmHeight:
            return m_size.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return 96;
        }
    }

private:
    QPaintEngine& m_engine;
    QSize m_size;
};

} // namespace wythoff
