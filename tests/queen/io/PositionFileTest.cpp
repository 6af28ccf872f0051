#include "queen/io/PositionFile.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QStringEncoder>
#include <random>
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
            entries << QString("%1:%2").arg(entry->line).arg(kinds[static_cast<int>(entry->kind)]) +
                           (entry->name.isEmpty() ? "" : '=' + entry->name);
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
            QCOMPARE(read(lines.toUtf8()), expected);
            for (const auto encoding :
                 {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
                QCOMPARE(read(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(lines)), expected);
        }
        QCOMPARE(read("x,y\nNaN,5\n3,5") + read("n/a,5"), "1:heading 2:error 3:(3, 5)1:error");
        QCOMPARE(read("1.23457E+11,5\n3,5"), "1:error 2:(3, 5)");
        QCOMPARE(read("3,5\n#REF!,5\n#N/A,2\n####,4"), "1:(3, 5) 2:error 3:error 4:error");
        QVERIFY(refusalOf([] { read("Ana,Bo\nCy,Di"); }).contains("No position"));
    }

    void whatIsNotUtf8IsRefusedWithTheRemedy()
    {
        const QByteArray withoutMark = QStringEncoder(QStringEncoder::Utf16LE)(u"3,5\n");
        for (const QByteArray& bytes : {QByteArray("Name,x,y\r\nJos\xe9,13,9\r\n"), QByteArray("\2263,5"),
                                        QByteArray("3,5\xe9"), QByteArray("PK\3\4\0\0", 6), withoutMark})
            QVERIFY2(refusalOf([&] { read(bytes); }).contains("CSV UTF-8"), bytes.toHex());
    }

    void columnsThatCannotBeToldAreRefused()
    {
        for (const char* text :
             {"Name,x,y,,Name,x,y\nAna,13,9,,Cy,3,5\nBo,10,6,,Di,4,8", "Ana,13,9,,Cy,3,5\nBo,10,6,,Di,4,8",
              "Name,Age,Left,Right\nAna,12,13,\nBo,11,10,6", "12;13;9\n11;10;6", "1,13,9\n10,6",
              "Name,Age,x\nAna,12,13", "Pupil 1 13 9\nPupil 2 10", "Ana 13 9 Cy 3 5\nBo 10 6"})
            QVERIFY2(refusalOf([&] { read(text); }).contains("head them x and y"), text);
    }

    void aLongNameIsReadWhole()
    {
        const QString name = QString("Ana ").repeated(50'000) + "Gil";
        for (const char* layout : {"%1,3,5", "%1 3 5", "%1: 3, 5", "Name;x;y\n%1;3;5"})
            QVERIFY2(read(QString(layout).arg(name).toUtf8()).endsWith(":(3, 5)=" + name), layout);
    }

    void randomTablesReadBackInEveryLayout()
    {
        std::mt19937 random(20);
        const QStringList names{"Ana", "Bo Wu", "Gil, Cy", "#2 Di", "李明", "O'Hara", "Pupil 7"};
        for (int round = 0; round < 300; ++round) {
            const QString separator = QStringList{",", ";", "\t", "|", ", "}[round % 5];
            QStringList columns{"Name", "Answer x", "Age", "x", "y"};
            std::shuffle(columns.begin() + 1, columns.end(), random);
            QStringList lines{"Year 7", columns.join(separator)};
            QStringList expected{"1:heading 2:heading"};
            while (lines.size() < 12) {
                QMap<QString, QString> cells{
                    {"Name", names[static_cast<qsizetype>(random() % names.size())]}};
                for (const char* column : {"Answer x", "Age", "x", "y"})
                    cells[column] = random() % 8 == 0 ? QString() : QString::number(random() % 2000);
                QStringList row;
                for (const QString& column : columns)
                    row << (round % 2 == 0 || cells[column].contains(',') ? '"' + cells[column] + '"'
                                                                          : cells[column]);
                lines << row.join(separator);
                const bool isWhole = !cells["x"].isEmpty() && !cells["y"].isEmpty();
                expected << QString("%1:%2=%3")
                                .arg(lines.size())
                                .arg(isWhole ? '(' + cells["x"] + ", " + cells["y"] + ')' : QString("error"),
                                     cells["Name"]);
            }
            QCOMPARE(read(lines.join("\r\n").toUtf8()), expected.join(' '));
        }
    }

    void readsListsAsTeachersKeepThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("entries");
        const QList<std::pair<QString, QString>> cases{
            {"Ana,3,5\nBo,1,2", "1:(3, 5)=Ana 2:(1, 2)=Bo"},
            {"Ana Gil 3 5\nBo 1 2", "1:(3, 5)=Ana Gil 2:(1, 2)=Bo"},
            {"Ana: 3, 5\nBo: (1, 2)", "1:(3, 5)=Ana 2:(1, 2)=Bo"},
            {"3;5;Ana\n1;2;Bo", "1:(3, 5)=Ana 2:(1, 2)=Bo"},
            {"\"Gil, Ana\",3,5\n\"Bo \"\"B\"\"\nWu\",1,2\nCy,4,7",
             "1:(3, 5)=Gil, Ana 2:(1, 2)=Bo \"B\" Wu 4:(4, 7)=Cy"},
            {"1,Ana,3,5\n2,Bo,1,2", "1:(3, 5)=Ana 2:(1, 2)=Bo"},
            {"Bo,13\nAna,3,5", "1:error=Bo 2:(3, 5)=Ana"},
            {"Class 7 2026\nname;y;x;remark\nAna;5;3;good\nBo;;\nCy;;4;late",
             "1:heading 2:heading 3:(3, 5)=Ana 4:error=Bo 5:error=Cy"},
            {"name,x,y\nBo,,\nAna,1,500,7", "1:heading 2:error=Bo 3:error=Ana"},
            {"Class 7 2026\n3 5", "1:heading 2:(3, 5)"},
            {"Week 3, 2026\n3,5", "1:heading 2:(3, 5)"},
            {"Year,7\nx,y\n3,5", "1:heading 2:heading 3:(3, 5)"},
            {"Positions x y\n3 5", "1:heading 2:(3, 5)"},
            {"y,x\n9,13\n3,10", "1:heading 2:(13, 9) 3:(10, 3)"},
            {"Start y,Start x\n9,13", "1:heading 2:(13, 9)"},
            {"Name,Answer x,Answer y,x,y\nAna,10,6,13,9", "1:heading 2:(13, 9)=Ana"},
            {"No,Pile 1,Pile 2\n1,13,9\n2,10,\n3,,6\n4,3,5",
             "1:heading 2:(13, 9)=1 3:error=2 4:error=3 5:(3, 5)=4"},
            {"Name,Age,Pile 1,Pile 2\nAna,12,13,\nBo,11,10,6", "1:heading 2:error=Ana 3:(10, 6)=Bo"},
            {"Name;x;y\nAna;13;9\nDi;3,5;", "1:heading 2:(13, 9)=Ana 3:error=Di"},
            {"13;9\n3,5;", "1:(13, 9) 2:error"},
            {"Name,x,y\n#1 Ana,13,9\n# a, b, c\nBo,10,6", "1:heading 2:(13, 9)=#1 Ana 4:(10, 6)=Bo"},
            {"#1 Ana,13,9\nBo,10,6", "1:(13, 9)=#1 Ana 2:(10, 6)=Bo"},
            {"#13,9\n10,6\n#3,5", "2:(10, 6)"},
            {"Name,Position\nAna,\"(13, 9)\"\nBo,\"10,6\"\nCy,3 5",
             "1:heading 2:(13, 9)=Ana 3:(10, 6)=Bo 4:(3, 5)=Cy"},
            {"Ana,3,5\nBo,1,2\nTotal,4,7", "1:(3, 5)=Ana 2:(1, 2)=Bo 3:error=Total"},
            {"Ana,,\nBo,l3,g\nCy,3,5", "1:error=Ana 2:error=Bo 3:(3, 5)=Cy"},
            {"about 13,9\n10,6\n3,5", "1:(13, 9)=about 2:(10, 6) 3:(3, 5)"},
            {"Year 7,,\nCy,3,5", "1:heading 2:(3, 5)=Cy"},
            {"#1 Ana 13 9\n#2 Bo 10 6\nCy 3 5", "1:(13, 9)=Ana 2:(10, 6)=Bo 3:(3, 5)=Cy"},
            {"Name,Y pile,X pile\nAna,9,13", "1:heading 2:(13, 9)=Ana"},
            {"Nombre,Edad,Montón 1,Montón 2\nAna,12,13,9", "1:heading 2:(13, 9)=Ana"},
            {"x=13, y=9\nx = 3 y = 5", "1:(13, 9) 2:(3, 5)"},
            {"1,13,9\n2,10,6\n4,3,5", "1:(13, 9) 2:(10, 6) 3:(3, 5)"},
            {"Name Age x y\nAna Gil 12 13 9\nBo 10 6", "1:heading 2:(13, 9)=Ana Gil 3:error=Bo"},
            {"3,5\n4,7 easy\n(1, 2)\n1,000", "1:(3, 5) 2:(4, 7) 3:(1, 2) 4:error"},
            {",x,y\n0,3,5\n1,,2", "1:heading 2:(3, 5) 3:error"},
            {"#,x,y\n7,3,5", "2:(3, 5)"},
            {"1,13,9\n2,10,6\n3,4\n7,1,2", "1:(13, 9) 2:(10, 6) 3:error 4:(1, 2)"},
            {"0 0 0\n1 1 2", "1:(0, 0) 2:(1, 2)"},
            {"1. 13 9\n2) 10, 6", "1:(13, 9) 2:(10, 6)"},
            {"1. 13 9\n2. 10\n3. 3 5", "1:(13, 9) 2:error 3:(3, 5)"},
            {"1. 10\n2. 3 5", "1:error 2:(3, 5)"},
            {"2. 10\n3. 5", "1:error 2:error"},
            {"Ana,3,5\nCy,1O,13,x\nDi,13,\nEd,,7", "1:(3, 5)=Ana 2:error=Cy 3:error=Di 4:error=Ed"},
            {"Ana,absent,absent\nBo,10,6", "1:error=Ana 2:(10, 6)=Bo"},
            {"Name,Left,Right\nBo,10,6", "1:heading 2:(10, 6)=Bo"},
            {"No,Name,x,y\n1,Ana,3,5", "1:heading 2:(3, 5)=Ana"},
            {"x,y\nl3,9\n10,6", "1:heading 2:error 3:(10, 6)"},
            {"l3,9\n10,6", "1:error 2:(10, 6)"},
            {"l3 9\n10 6", "1:error 2:(10, 6)"},
            {"\"Pile\n1\",\"Pile\n2\"\n3,5", "1:heading 4:(3, 5)"},
            {"\"3,5x\n4,6\n\"7,8x", "1:error 2:(4, 6) 3:error"},
            {"3 5 # cold, like 1 2\n25 30\n10,6,also cold", "1:(3, 5) 2:(25, 30) 3:(10, 6)"},
            {"2\n3 5\n\n10 6\n", "1:heading 2:(3, 5) 4:(10, 6)"},
            {"1\n3 5\n10 6", "1:error 2:(3, 5) 3:(10, 6)"},
            {"3\n3 5\n10 6", "1:error 2:(3, 5) 3:(10, 6)"},
            {"3 5\n1\n10 6", "1:(3, 5) 2:error 3:(10, 6)"}};
        for (const auto& each : cases)
            QTest::newRow(qPrintable(QString(each.first).replace('\n', " / "))) << each.first << each.second;
    }

    void readsListsAsTeachersKeepThem()
    {
        QFETCH(QString, text);
        QFETCH(QString, entries);
        QCOMPARE(read(text.toUtf8()), entries);
    }
};

WYTHOFF_TEST(PositionFileTest)
#include "PositionFileTest.moc"
