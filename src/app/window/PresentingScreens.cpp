#include "app/window/PresentingScreens.h"

#include <QGuiApplication>
#include <QWindow>

namespace wythoff {

void PresentingScreens::enter(QWidget* notes)
{
    QList<QScreen*> others = QGuiApplication::screens();
    QScreen* laptop = QGuiApplication::primaryScreen();
    // A mirror of the laptop's screen would show the notes to the class.
    others.removeIf(
        [laptop](const QScreen* screen) { return screen->geometry().intersects(laptop->geometry()); });
    if (notes == nullptr || others.isEmpty()) {
        if (notes != nullptr)
            notes->hide();
        m_window.setWindowState(m_window.windowState() | Qt::WindowFullScreen);
        return;
    }
    m_notes = notes;
    m_geometryBefore = m_window.saveGeometry();
    place(others.contains(m_window.screen()) ? *m_window.screen() : *others.first(), *laptop);
}

void PresentingScreens::swap()
{
    if (m_notes != nullptr && m_notes->screen() != m_window.screen())
        place(*m_notes->screen(), *m_window.screen());
}

void PresentingScreens::place(QScreen& forClass, QScreen& forTeacher)
{
    // Window managers leave a window that fills a screen where it is, so it is shown anew.
    m_notes->hide();
    m_window.hide();
    m_window.setWindowState({});
    m_window.setScreen(&forClass);
    m_window.setGeometry(forClass.geometry());
    m_window.showFullScreen();

    const QRect room = forTeacher.availableGeometry();
    m_notes->setScreen(&forTeacher);
    m_notes->setGeometry(
        room.marginsRemoved(QMargins(room.width(), room.height(), room.width(), room.height()) / 12));
    m_notes->show();
    m_window.activateWindow();
}

void PresentingScreens::leave()
{
    if (m_notes == nullptr) {
        m_window.setWindowState(m_window.windowState() & ~Qt::WindowFullScreen);
        return;
    }
    std::exchange(m_notes, nullptr)->hide();
    m_window.hide();
    m_window.setWindowState({});
    m_window.restoreGeometry(m_geometryBefore);
    m_window.isMaximized() ? m_window.showMaximized() : m_window.showNormal();
}

} // namespace wythoff
