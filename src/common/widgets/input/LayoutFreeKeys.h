#pragma once

#include <QMainWindow>

namespace wythoff {

/// Makes a window's shortcuts work on any keyboard layout. A key that types no Latin letter, or with Ctrl or
/// Alt no digit, stands for the one at its place on a US keyboard.
class LayoutFreeKeys : public QObject {
public:
    explicit LayoutFreeKeys(QMainWindow& window);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool triggerShortcut(const QKeySequence& keys);

    QMainWindow& m_window;
};

} // namespace wythoff
