#include "support/Suite.h"
#include "support/Window.h"

#include <QTextBrowser>

using namespace wythoff;

class HelpActionsTest : public QObject {
    Q_OBJECT

private slots:
    void theRulesNameNoAnswer()
    {
        Window window;
        window.key(Qt::Key_F1);
        const QString text = window.find<QTextBrowser>("How to play")->toPlainText();
        QVERIFY(text.contains("Whoever moves her into the corner wins."));
        QVERIFY(!text.contains("φ"));
    }

    void theSheetListsThePagesKeysAndTheShells()
    {
        Window window;
        window.key(QKeySequence("Shift+F1"));
        const QString text = window.find<QTextBrowser>("Keys and mouse")->toPlainText();
        for (const char* row : {"Shift+Enter\nDrop the queen", "T\nHint", "Alt+5\nPanel: Grundy",
                                "F11\nPresent", "Ctrl+Shift+E\nExport: Board", "Ctrl+S\nSave the game"})
            QVERIFY2(text.count(row) == 1, row);
    }

    void aboutSaysThatTheTranslationsAreAModels()
    {
        Window window;
        window.trigger("About Wythoff");
        QVERIFY(window.find<QTextBrowser>("About Wythoff")->toPlainText().contains("model-translated"));
    }
};

WYTHOFF_TEST(HelpActionsTest)
#include "HelpActionsTest.moc"
