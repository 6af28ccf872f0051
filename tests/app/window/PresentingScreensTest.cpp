#include "classroom/lesson/ShippedLessons.h"
#include "classroom/ui/NotesWindow.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QScreen>

using namespace wythoff;

class PresentingScreensTest : public QObject {
    Q_OBJECT

private slots:
    void theClassGetsTheProjectorAndTheTeacherTheNotes()
    {
        QCOMPARE(QGuiApplication::screens().size(), 2); // From data/two-screens.json.
        Window window;
        const auto screenOf = [](const QWidget& widget) {
            return QGuiApplication::screenAt(widget.geometry().center())->name();
        };
        window.openLesson(shippedLessons().at(2));
        window.key(Qt::Key_F5);
        auto& notes = *window.widget().findChild<NotesWindow*>();
        QVERIFY(notes.isVisible() && window.widget().isFullScreen());
        QCOMPARE(screenOf(window.widget()), "projector");
        QCOMPARE(screenOf(notes), "laptop");

        notes.activateWindow(); // The clicker works whichever window is in front.
        QVERIFY(QTest::qWaitForWindowActive(&notes));
        QTest::keyClick(notes.windowHandle(), Qt::Key_PageDown);
        QCOMPARE(window.player().stepIndex(), 1);
        QVERIFY(notes.findChild<QLabel*>("answer")->text().startsWith("Move to (0,"));

        notes.findChild<QAbstractButton*>("swap")->click();
        QCOMPARE(screenOf(window.widget()), "laptop");
        QCOMPARE(screenOf(notes), "projector");
        window.preferences().setPresenting(false);
        QVERIFY(!notes.isVisible() && !window.widget().isFullScreen());
    }
};

WYTHOFF_TEST(PresentingScreensTest)
#include "PresentingScreensTest.moc"
