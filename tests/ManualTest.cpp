#include "support/Program.h"
#include "support/Suite.h"

#include <QRegularExpression>

/// The manual is installed without the source, so its links must stay inside it.
class ManualTest : public QObject {
    Q_OBJECT

    static QStringList pages()
    {
        QStringList paths{SOURCE_DIR "/README.md"};
        for (const QFileInfo& page : QDir(SOURCE_DIR "/docs").entryInfoList({"*.md"}))
            paths << page.filePath();
        return paths;
    }

    static QStringList captures(const QString& pattern, const QString& text)
    {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
            found << match.captured(1);
        return found;
    }

    static QStringList anchorsOf(const QString& page)
    {
        QStringList anchors;
        for (const QString& heading : captures("(?m)^#+ (.*)$", contents(page)))
            anchors << heading.toLower().remove(QRegularExpression("[^a-z0-9 -]")).replace(' ', '-');
        return anchors;
    }

private slots:
    void everyLinkLeadsSomewhereAndEveryPictureIsUsed()
    {
        QStringList reached;
        for (const QString& page : pages()) {
            for (const QString& link : captures(R"(\]\((?!https:)([^) ]+)\))", contents(page))) {
                const QString file = link.section('#', 0, 0);
                const QString anchor = link.section('#', 1);
                const QString target = file.isEmpty() ? page : QDir::cleanPath(page + "/../" + file);
                QVERIFY2(pages().contains(target) ||
                             (target.startsWith(SOURCE_DIR "/docs/images/") && QFile::exists(target)),
                         qPrintable(link));
                QVERIFY2(anchor.isEmpty() || anchorsOf(target).contains(anchor), qPrintable(link));
                reached << target;
            }
        }
        for (const QString& page : pages().mid(1))
            QVERIFY2(reached.contains(page), qPrintable(page));
        for (const QFileInfo& image : QDir(SOURCE_DIR "/docs/images").entryInfoList(QDir::Files))
            QVERIFY2(reached.contains(image.filePath()), qPrintable(image.fileName()));
    }

    void theManualPageAndTheMetadataNameThisVersion()
    {
        const QString version = Program().shell("wythoff --version").out.section(' ', 1).trimmed();
        QVERIFY(!version.isEmpty());
        QCOMPARE(captures("\"Wythoff (.*)\"", contents(SOURCE_DIR "/resources/desktop/wythoff.6")).value(0),
                 version);
        QCOMPARE(captures("<release version=\"(.*?)\"",
                          contents(SOURCE_DIR "/resources/desktop/org.wythoff.Wythoff.metainfo.xml"))
                     .value(0),
                 version);
    }
};

WYTHOFF_TEST(ManualTest)
#include "ManualTest.moc"
