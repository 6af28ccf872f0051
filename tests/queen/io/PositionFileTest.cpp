#include "queen/io/PositionFile.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QStringEncoder>
#include <sstream>

using namespace wythoff;

class PositionFileTest : public QObject {
    Q_OBJECT

    static QString read(const QByteArray& bytes)
    {
        std::stringbuf source(bytes.toStdString());
        PositionFile file(source, 100);
        QStringList entries;
        while (const std::optional<PositionFile::Entry> entry = file.next()) {
            const QStringList kinds{fullText(entry->square), "heading", "error"};
            entries << QString("%1:%2").arg(entry->line).arg(kinds[static_cast<int>(entry->kind)]);
        }
        return entries.join(' ');
    }

private slots:
    void readsFilesAsTheyAreSaved()
    {
        const QString text = "Année 7\nx;y\n3;5\n\n;;\n# note\n-1;2\nten;2\n10;6";
        const QString expected = "1:heading 2:heading 3:(3, 5) 7:error 8:error 9:(10, 6)";
        for (const char* end : {"\n", "\r\n", "\r"}) {
            const QString lines = QString(text).replace('\n', end);
            QCOMPARE(read(lines.toLatin1()), expected);
            for (const auto encoding :
                 {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
                QCOMPARE(read(QStringEncoder(encoding)(lines)), expected);
                QCOMPARE(read(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(lines)), expected);
            }
        }
        QCOMPARE(read("\x93"
                      "3\x94\xa0"
                      "5"),
                 "1:(3, 5)");
        QCOMPARE(read("x,y\nNaN,5\n3,5") + read("n/a,5"), "1:heading 2:error 3:(3, 5)1:error");
        QCOMPARE(read("1.23457E+11,5\n3,5"), "1:error 2:(3, 5)");
        QCOMPARE(read("3,5\n#REF!,5\n#N/A,2\n####,4"), "1:(3, 5) 2:error 3:error 4:error");
        QVERIFY(refusalOf([] { read("Ana,3,5\nBo,1,2"); }).contains("No position"));
        QVERIFY(refusalOf([] { read(QByteArray("PK\3\4\0\0", 6)); }).contains("not a text file"));
    }
};

WYTHOFF_TEST(PositionFileTest)
#include "PositionFileTest.moc"
