#pragma once

#include <QPointer>
#include <QScreen>
#include <QWidget>

namespace wythoff {

/// Puts the window on the projector and the teacher's notes on the laptop, and afterwards takes both back.
class PresentingScreens {
public:
    explicit PresentingScreens(QWidget& window) : m_window(window) {}

    /// Without notes or a second screen the window fills the screen that it is on.
    void enter(QWidget* notes);
    void swap();
    void leave();

private:
    void place(QScreen& forClass, QScreen& forTeacher);

    QWidget& m_window;
    QPointer<QWidget> m_notes;
    QByteArray m_geometryBefore;
};

} // namespace wythoff
