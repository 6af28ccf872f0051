#pragma once

#include <QWidget>

namespace wythoff {

/// A panel that brings itself up to date only while it can be seen.
class LazyPanel : public QWidget {
public:
    /// Call whenever anything that the panel shows may have changed.
    void invalidate();

protected:
    virtual void refresh() = 0;
    /// A hidden panel must not keep answers that have been hidden since.
    virtual void clear() {}
    void showEvent(QShowEvent* event) override;

private:
    bool m_stale = true;
};

} // namespace wythoff
