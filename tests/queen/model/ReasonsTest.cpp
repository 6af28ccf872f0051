#include "queen/model/Reasons.h"
#include "support/Models.h"
#include "support/Suite.h"

using namespace wythoff;

class ReasonsTest : public QObject {
    Q_OBJECT

private slots:
    void whyFillsInTheNumbers()
    {
        Alone<Workspace> workspace;
        workspace.game().solutions().coverGrundy({0, 0});
        QTRY_VERIFY(workspace.activity().isIdle());
        QString text;
        for (const Explanation& explanation :
             explainSquare(workspace.game().variant(), workspace.snapshots().current(), {13, 9}))
            text += explanation.title + ' ' + explanation.text + '\n';
        text.replace(QChar::Nbsp, ' ');
        for (const char* part : {"(13, 9) is hot", "Take 3 from both piles, to reach (10, 6)",
                                 "Take 1 from pile y, to reach (13, 8)", "n = 4 does. That pair is (6, 10)",
                                 "9 in pair 6, which is (9, 15)", "one more zero makes 15"})
            QVERIFY2(text.contains(part), part);
        QVERIFY(text.contains(QString("The first gap, %1,").arg(naive::Game("wythoff").grundy(13, 9))));
    }
};

WYTHOFF_TEST(ReasonsTest)
#include "ReasonsTest.moc"
