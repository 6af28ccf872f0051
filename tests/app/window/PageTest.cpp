#include "support/GalleryWindow.h"
#include "support/Suite.h"

#include <QMenuBar>

using namespace wythoff;

class PageTest : public QObject {
    Q_OBJECT

private slots:
    void keysMenusAndBarsAreThoseOfThePageInFront()
    {
        gallery::GalleryWindow window("nim");
        const Page::Parts& gallerys = window.widget().findChild<Page*>("gallery")->parts();
        const Page::Parts& queens = window.widget().findChild<Page*>("queen")->parts();
        window.key(Qt::Key_N);
        QCOMPARE(window.display().state().sieveSteps, 0);
        QCOMPARE(window.widget().windowTitle(), "Nim[*]");
        QCOMPARE(window.widget().menuBar()->actions().at(1), gallerys.menus.first()->menuAction());
        for (const bool presenting : {true, false}) {
            window.key(presenting ? Qt::Key_F11 : Qt::Key_Escape);
            QCOMPARE(gallerys.toolbar->isVisible(), !presenting);
            QVERIFY(!queens.toolbar->isVisible());
        }

        window.widget().open(SOURCE_DIR "/tests/data/version-1.wythoff");
        QTRY_VERIFY(window.board().isVisible() && queens.toolbar->isVisible());
        QCOMPARE(window.widget().menuBar()->actions().size(), 6);
        window.key({Qt::Key_E, Qt::Key_N});
        QVERIFY(!window.gallery().setup().isOpen());
        QCOMPARE(window.display().state().sieveSteps, 1);
    }
};

WYTHOFF_TEST(PageTest)
#include "PageTest.moc"
