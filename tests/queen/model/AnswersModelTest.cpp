#include "queen/model/tables/AnswersModel.h"
#include "common/files/FileReading.h"
#include "support/Models.h"
#include "support/Suite.h"

#include <QAbstractItemModelTester>
#include <QBuffer>
#include <sstream>

using namespace wythoff;

class AnswersModelTest : public QObject {
    Q_OBJECT

private slots:
    void aListOfPositionsBecomesATable()
    {
        Progress progress;
        std::filebuf source = openToRead(SOURCE_DIR "/tests/data/class-list.csv");
        AnswersModel model(AnswersModel::answerList(source, {}, progress), nullptr);
        const QAbstractItemModelTester tester(&model);
        QCOMPARE(rowText(model, 0), "2|(13, 9)|hot|(10, 6) or (13, 8)");
        QCOMPARE(rowText(model, 1), "3|(10, 6)|cold|");
        model.setTellsVerdicts(false);
        QCOMPARE(rowText(model, 0), "2|(13, 9)|hidden|");
    }

    void aSavedTableHasAByteOrderMarkAndCountsTheMovesThatItLeavesOut()
    {
        Progress progress;
        std::stringbuf source("José,30,30");
        const AnswersModel model(
            AnswersModel::answerList(source, Variant::parse("formula:i+j > 30"), progress), nullptr);
        QBuffer file;
        QVERIFY(file.open(QIODevice::WriteOnly));
        model.write(TableFormat::Csv, TableWriter::into(file, TableFormat::Csv));
        QVERIFY(
            file.data().startsWith("\xef\xbb\xbfline,name,x,y,verdict,moves\n1,José,30,30,hot,0 0; 0 1; "));
        QVERIFY(file.data().endsWith("; ... (465)\n")); // The squares with x + y < 30.
        QVERIFY(rowText(model, 0).contains("(0, 2) or 462 more"));
    }
};

WYTHOFF_TEST(AnswersModelTest)
#include "AnswersModelTest.moc"
