#include "queen/model/StateKeeper.h"
#include "support/Models.h"
#include "support/Suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace wythoff;

class StateKeeperTest : public QObject {
    Q_OBJECT

private slots:
    void theLastStateComesBackAfterACrash()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new/state.json");
        Workspace before;
        const StateKeeper keeper(before, path);
        before.game().start(Variant::parse("lucas", true), {{9, 9}}, twoPeople);
        before.game().play(Move::ofQueen({9, 4}));
        before.display().setAnswersHidden(true);
        before.lesson().open({"Unsaved", {}});
        before.lesson().insertStep({"Caption", currentScene(before.game(), before.display())});
        QTRY_VERIFY(QFile::exists(path));

        Workspace after;
        QCOMPARE(StateKeeper(after, path).restore(), QString());
        QVERIFY(after.lastStateWith(after.game().game()) == before.lastStateWith(before.game().game()));

        QVERIFY(QFile::resize(path, 40));
        QVERIFY(StateKeeper(after, path).restore().contains("damaged"));
        QCOMPARE(QDir(folder.filePath("new")).entryList({"state.json.*"}).size(), 1);
    }
};

WYTHOFF_TEST(StateKeeperTest)
#include "StateKeeperTest.moc"
