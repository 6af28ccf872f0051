#include "support/FullDisk.h"
#include "app/window/Printing.h"
#include "common/files/AtomicFile.h"
#include "queen/render/worksheet/Worksheet.h"
#include "support/Models.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QInputDialog>
#include <QPrinter>

using namespace wythoff;

class FullDiskTest : public QObject {
    Q_OBJECT

    template <typename Write>
    static QString whileFull(qint64 offset, Write write)
    {
        const FullDisk disk(offset);
        return write();
    }

private slots:
    void aFailedWriteKeepsTheOldFileAndSaysSo_data()
    {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("name");
        QTest::newRow("game") << "Save the game as"
                              << "a.wythoff";
        QTest::newRow("lesson") << "Save the lesson as"
                                << "a.wythoff-lesson";
        for (const char* figure : {"Board", "Chart", "Move graph"}) {
            for (const char* ending : {"png", "svg", "pdf"})
                QTest::addRow("%s %s", figure, ending) << figure << QString("a.") + ending;
        }
        for (const char* ending : {"csv", "json", "txt"})
            QTest::addRow("table %s", ending) << "Table of cold pairs" << QString("a.") + ending;
        QTest::newRow("worksheet") << "Save as PDF…"
                                   << "a.pdf";
        QTest::newRow("answers csv") << "Save…"
                                     << "a.csv";
        QTest::newRow("answers json") << "Save…"
                                      << "a.json";
    }

    void aFailedWriteKeepsTheOldFileAndSaysSo()
    {
        QFETCH(QString, entry);
        QFETCH(QString, name);
        Window window;
        window.widget().resize(800, 560);
        // Recovery fails from the start, or its warning would come later and resize the pictures.
        window.blockTheState();
        window.openLesson({"Long", std::vector<LessonStep>(60, queensStep("A caption"))});
        if (entry == "Save…") {
            writeAtomically(window.path("list.csv"), QByteArray("13,9\n").repeated(1000));
            window.widget().open(window.path("list.csv"));
        }
        QTRY_VERIFY(window.visibleText().contains("would be lost in a crash"));
        window.settle();
        window.finishLayout();
        if (entry == "Save as PDF…")
            window.trigger("Worksheet");
        window.settle();
        const QTemporaryDir folder;
        const QString path = folder.filePath(name);
        const auto write = [&] {
            if (entry.startsWith("Table"))
                window.expect<QDialog>([](QDialog& dialog) { dialog.accept(); });
            window.expectFileDialog(path);
            if (entry.endsWith("…"))
                window.press(entry);
            else
                window.trigger(entry, entry.startsWith("Save") ? "File" : "Export");
            window.saveFigureDialog();
            window.settle();
            return window.takeError();
        };
        QCOMPARE(write(), QString());
        const qint64 size = QFileInfo(path).size();
        QVERIFY(size > 100);

        writeAtomically(path, "the old file");
        for (const qint64 offset : FullDisk::offsetsIn(size - 8)) { // A PDF's size varies with its date.
            window.workspace().messages().post({});
            const QString error = whileFull(offset, write);
            QVERIFY2(error.contains("could not be written: File too large"),
                     qPrintable(QString::number(offset) + ' ' + error));
            QVERIFY(!window.visibleText().contains("Saved"));
            QCOMPARE(contents(path), "the old file");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{name});
        }
    }

    void printingToAFileFailsAsWell()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.pdf");
        Progress progress;
        const Figure sheet = worksheetFigure(
            {}, {.pages = {WorksheetPage::Exercises}, .paper = QPageSize::A4, .hasSmallBoards = true},
            progress);
        QPrinter printer;
        printer.setOutputFileName(path);
        printAsChosen(sheet, printer);
        const qint64 size = QFileInfo(path).size();
        writeAtomically(path, "the old file");
        for (const qint64 offset : FullDisk::offsetsIn(size - 8)) {
            QVERIFY(whileFull(offset, [&] {
                        return refusalOf([&] { printAsChosen(sheet, printer); });
                    }).contains("could not be written"));
            QCOMPARE(contents(path), "the old file");
        }
    }

    void recoveryKeepsItsOldFileAndWarnsUntilItCanWrite()
    {
        Models models;
        const QTemporaryDir folder;
        const QString path = folder.filePath("state.json");
        const RecoverySlots files(path, "other");
        Autosave autosave(files, models.classroom, models.gallery, models.queen.welcome());
        models.classroom.player().open({{"Long", std::vector(60, queensStep("A caption"))}});
        autosave.saveNow();
        const QString old = contents(path);
        models.classroom.player().turnTo(1);
        for (const qint64 offset : FullDisk::offsetsIn(old.size())) {
            const QString problem = whileFull(offset, [&] {
                autosave.saveNow();
                return autosave.problem();
            });
            QVERIFY(problem.contains("could not be written"));
            QCOMPARE(contents(path), old);
        }

        Window window;
        window.blockTheState();
        window.key(Qt::Key_H);
        QTRY_VERIFY(window.visibleText().contains("would be lost in a crash"));
        QVERIFY(QDir().rmdir(window.path("state.json")));
        QTRY_VERIFY_WITH_TIMEOUT(!window.visibleText().contains("would be lost in a crash"), 60'000);
    }

    void renderFailsWithStatusOne()
    {
        Program program;
        for (const QString ending : {"png", "svg", "pdf"}) {
            for (const int blocks : {0, 1, 4}) {
                writeAtomically(program.path("a." + ending), "the old file");
                const Program::Result result = program.shell(
                    QString("ulimit -f %1; wythoff render board -o a.%2").arg(blocks).arg(ending));
                QCOMPARE(result.status, 1);
                QVERIFY(result.error.contains("could not be written"));
                QCOMPARE(contents(program.path("a." + ending)), "the old file");
            }
        }
    }
};

WYTHOFF_TEST(FullDiskTest)
#include "FullDiskTest.moc"
