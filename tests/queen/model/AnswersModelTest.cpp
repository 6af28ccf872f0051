#include "queen/model/AnswersModel.h"
#include "support/Models.h"
#include "support/Suite.h"

#include <QAbstractItemModelTester>

using namespace wythoff;

class AnswersModelTest : public QObject {
    Q_OBJECT

private slots:
    void aListOfPositionsBecomesATable()
    {
        Progress progress;
        AnswersModel model(AnswersModel::answerFile(SOURCE_DIR "/tests/data/class-list.csv", {}, progress),
                           nullptr);
        const QAbstractItemModelTester tester(&model);
        QCOMPARE(rowText(model, 0), "2|(13, 9)|hot|(10, 6) or (13, 8)");
        QCOMPARE(rowText(model, 1), "3|(10, 6)|cold|");
        model.setTellsVerdicts(false);
        QCOMPARE(rowText(model, 0), "2|(13, 9)|hidden|");
    }
};

WYTHOFF_TEST(AnswersModelTest)
#include "AnswersModelTest.moc"
