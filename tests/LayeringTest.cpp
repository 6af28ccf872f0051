#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

class LayeringTest : public QObject {
    Q_OBJECT

private slots:
    void foldersIncludeOnlyThoseBeforeThem()
    {
        const QMap<QString, int> rank{{"math", 0}, {"game", 1},  {"solver", 2}, {"text", 3}, {"families", 4},
                                      {"io", 5},   {"model", 6}, {"render", 7}, {"ui", 8},   {"cli", 8}};
        const QRegularExpression own("#include \"(\\w+)/");
        const QRegularExpression charts("#include <Q(Chart|\\w+Series|\\w+Axis)>");
        int files = 0;
        for (QDirIterator entry(SOURCE_DIR "/src", {"*.h", "*.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             entry.hasNext(); ++files) {
            QFile file(entry.next());
            const QString folder = entry.fileInfo().dir().dirName();
            if (folder == "src")
                continue;
            const QByteArray name = (folder + '/' + entry.fileName()).toUtf8();
            QVERIFY2(rank.contains(folder) && file.open(QIODevice::ReadOnly), name);
            const QString text = file.readAll();
            for (const QRegularExpressionMatch& match : own.globalMatch(text))
                QVERIFY2(match.captured(1) == folder || rank.value(match.captured(1), 99) < rank[folder],
                         name);
            QVERIFY2(rank[folder] >= rank["text"] || !text.contains("#include <Q"), name);
            QVERIFY2(entry.fileName().startsWith("PlotChart.") || !text.contains(charts), name);
            QVERIFY2(!text.contains("processEvents"), name);
        }
        QVERIFY(files > 100);
    }
};

QTEST_APPLESS_MAIN(LayeringTest)
#include "LayeringTest.moc"
