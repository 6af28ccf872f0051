#include "support/Models.h"
#include "support/Suite.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace wythoff;

class ColdPositionsModelTest : public QObject {
    Q_OBJECT

private slots:
    void coldPositionsStartAtAnyNumber()
    {
        ColdPositionsModel model;
        const QAbstractItemModelTester tester(&model);
        model.setSolution(solved("wythoff", 0));
        QCOMPARE(rowText(model, 0), "0|0|0|0|");
        QCOMPARE(rowText(model, 4), "4|6|10|4|1.666667");
        model.setFirstNumber(powerOfTen(30));
        QCOMPARE(rowText(model, 0, ColdPositionsModel::fullTextRole).section('|', 1, 2),
                 "1618033988749894848204586834365|2618033988749894848204586834365");
        model.setSolution(solved("gdwn:1,2", 10));
        QCOMPARE(model.rowCount(), 0);
        model.setFirstNumber(0);
        QCOMPARE(model.rowCount(), 7);
    }

    void aLargerSolutionInsertsRows()
    {
        ColdPositionsModel model;
        const QAbstractItemModelTester tester(&model);
        model.setSolution(solved("gdwn:1,2", 10));
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        const QSignalSpy inserts(&model, &QAbstractItemModel::rowsInserted);
        model.setSolution(solved("gdwn:1,2", 100));
        QCOMPARE(resets.size(), 0);
        QCOMPARE(inserts.at(0).at(1).toInt(), 7);
    }
};

WYTHOFF_TEST(ColdPositionsModelTest)
#include "ColdPositionsModelTest.moc"
