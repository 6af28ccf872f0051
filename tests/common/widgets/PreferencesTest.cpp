#include "common/widgets/Preferences.h"
#include "support/Suite.h"

#include <QTemporaryDir>

using namespace wythoff;

class PreferencesTest : public QObject {
    Q_OBJECT

private slots:
    void version1SettingsOpenWhole()
    {
        const QTemporaryDir folder;
        QVERIFY(
            QFile::copy(SOURCE_DIR "/tests/data/version-1-settings.ini", folder.filePath("settings.ini")));
        Preferences preferences(folder.filePath("settings.ini"));
        QVERIFY(!preferences.animates());
        QVERIFY(preferences.look().theme == Theme::highContrast());
        QCOMPARE(preferences.language(), "es");
        QCOMPARE(preferences.pace(), Preferences::Pace::Slow);
        QCOMPARE(preferences.textPercent(), 125);
        QCOMPARE(preferences.recentFiles(), QStringList({"first.wythoff", "second.wythoff-lesson"}));
        preferences.reset();
        QVERIFY(preferences.animates());
        QVERIFY(preferences.recentFiles().isEmpty());
    }
};

WYTHOFF_TEST(PreferencesTest)
#include "PreferencesTest.moc"
