#include "support/Models.h"
#include "support/Suite.h"

using namespace wythoff;

class BoardControllerTest : public QObject {
    Q_OBJECT

private slots:
    void noDropMovesTheGameThatDiscoverHides()
    {
        Alone<Workspace> workspace;
        workspace.display().setMode(Mode::Discover);
        workspace.controller().dropQueen(0, {10, 6});
        QCOMPARE(workspace.game().history().length(), 0);
        workspace.display().setMode(Mode::Play);
        workspace.controller().dropQueen(0, {10, 6});
        QCOMPARE(workspace.game().history().length(), 1);
    }

    void typedAmountsMoveTheQueenOrSayWhyNot()
    {
        Alone<Workspace> workspace;
        workspace.game().start(Variant::parse("maharaja"), {{13, 9}}, twoPeople);
        QString message;
        connect(&workspace.messages(), &Messages::posted, &workspace,
                [&](const QString& text) { message = text; });
        workspace.controller().takeTyped("2 1", true, true);
        QCOMPARE(workspace.game().position().queen(), Square(Square{11, 8}));
        workspace.controller().takeTyped("9", false, true);
        QCOMPARE(message, "That pile holds only 8.");
        workspace.controller().takeTyped("1.5", true, false);
        QVERIFY(message.contains("fraction"));
    }
};

WYTHOFF_TEST(BoardControllerTest)
#include "BoardControllerTest.moc"
