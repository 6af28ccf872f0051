#include "gallery/games/Catalogue.h"
#include "support/Models.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QClipboard>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTableView>

using namespace wythoff;

class PasteTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyClipboardChangesNoTextBox()
    {
        Window window;
        window.openLesson({"Mine", {queensStep("Look")}});
        window.gallery().openGame(gallery::makeNim());
        const QList<QPlainTextEdit*> boxes = window.widget().findChildren<QPlainTextEdit*>();
        QVERIFY(boxes.size() >= 6);
        QApplication::clipboard()->setMimeData(new QMimeData); // What X11 gives for an empty clipboard.
        for (QPlainTextEdit* box : boxes) {
            const QString before = box->toPlainText();
            QVERIFY(!box->canPaste());
            box->paste();
            QTest::keyClick(box, Qt::Key_V, Qt::ControlModifier);
            QTest::keyClick(box, Qt::Key_Insert, Qt::ShiftModifier);
            QCOMPARE(box->toPlainText(), before);
        }
        window.key(QKeySequence::Paste);
        QVERIFY(window.visibleText().contains("nothing to paste"));
    }

    void cellsFromASpreadsheetOpenAsAList()
    {
        Window window;
        QApplication::clipboard()->setText("Name\ty\tx\r\nJosé\t9\t13\r\n");
        window.key(QKeySequence::Paste);
        QTRY_VERIFY(window.widget().findChild<QDialog*>("AnswersDialog"));
        const auto* table = window.widget().findChild<QDialog*>("AnswersDialog")->findChild<QTableView*>();
        QCOMPARE(rowText(*table->model(), 0), "2|(13, 9)|hot|(10, 6) or (13, 8)|José");
    }
};

WYTHOFF_TEST(PasteTest)
#include "PasteTest.moc"
