#include "common/files/AtomicFile.h"
#include "common/math/Progress.h"
#include "common/text/InputError.h"
#include "support/Suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace wythoff;

class AtomicFileTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedWriteLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("kept");
        writeAtomically(path, [](QIODevice& file) { file.write("old"); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeAtomically(path, [](QIODevice& file) {
                                     file.write("half of the new");
                                     throw Cancelled();
                                 }));
        QCOMPARE(QFileInfo(path).size(), 3);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
        QVERIFY_THROWS_EXCEPTION(OutputError,
                                 writeAtomically(folder.filePath("no/such/folder"), [](QIODevice&) {}));
    }
};

WYTHOFF_TEST(AtomicFileTest)
#include "AtomicFileTest.moc"
