#include "support/Program.h"
#include "support/Suite.h"

#include <QDirIterator>
#include <QRegularExpression>

/// Holds src/ to docs/architecture.md.
class LayeringTest : public QObject {
    Q_OBJECT

    /// By path from src/.
    QMap<QString, QString> m_sources;

    /// Every folder, with those that it may include besides itself. What they may include, it may too.
    static const QMap<QString, QStringList>& foundations()
    {
        static const QMap<QString, QStringList> table{
            {"common/math", {}},
            {"common/text", {"common/math"}},
            {"common/jobs", {"common/text"}},
            {"common/files", {"common/jobs"}},
            {"common/console", {"common/files"}},
            {"common/paint", {"common/files"}},
            {"common/widgets", {"common/widgets/input"}},
            {"common/widgets/input", {"common/paint"}},
            {"classroom/play", {"common/files"}},
            {"classroom/lesson", {"classroom/play"}},
            {"classroom/print", {"classroom/lesson", "common/paint", "common/console"}},
            {"classroom/handout", {"classroom/lesson", "common/paint"}},
            {"classroom/ui", {"classroom/print", "common/widgets"}},
            {"classroom/ui/handout", {"classroom/handout", "common/widgets"}},
            {"queen/game", {"queen/game/automata"}},
            {"queen/game/automata", {"common/math", "queen/game"}},
            // The solver's own files declare what its subfolders make, and choose among them.
            {"queen/solver",
             {"queen/game", "queen/solver/cold", "queen/solver/grundy", "queen/solver/analysis",
              "queen/solver/proof"}},
            {"queen/solver/cold", {"queen/game"}},
            {"queen/solver/grundy", {"queen/game", "queen/solver/cold"}},
            {"queen/solver/analysis", {"queen/solver"}},
            {"queen/solver/proof", {"queen/solver"}},
            {"queen/text", {"queen/solver", "common/text"}},
            {"queen/families", {"queen/text"}},
            {"queen/families/blocking", {"queen/families"}},
            {"queen/scene", {"queen/families", "classroom/play"}},
            {"queen/io", {"queen/scene", "classroom/lesson"}},
            {"queen/model",
             {"queen/io", "queen/model/classroom", "queen/model/solving", "queen/model/tables"}},
            {"queen/model/solving", {"queen/model"}},
            {"queen/model/tables", {"queen/model"}},
            {"queen/model/classroom", {"queen/model"}},
            {"queen/render",
             {"queen/render/board", "queen/render/chart", "queen/render/graph", "queen/render/worksheet"}},
            {"queen/render/board", {"queen/scene", "common/paint"}},
            {"queen/render/chart", {"queen/scene", "common/paint"}},
            {"queen/render/graph", {"queen/scene", "common/paint"}},
            {"queen/render/worksheet", {"queen/render", "classroom/print"}},
            {"queen/cli", {"queen/io", "queen/render", "common/console"}},
            {"queen/handout", {"queen/model", "queen/render", "classroom/handout"}},
            {"queen/ui", {"queen/ui/actions", "queen/ui/cards", "queen/ui/piles"}},
            {"queen/ui/actions", {"classroom/ui", "queen/ui/board", "queen/ui/dialogs", "queen/ui/panels"}},
            {"queen/ui/board", {"queen/model", "queen/render", "common/widgets"}},
            {"queen/ui/cards", {"queen/ui/piles", "queen/render", "classroom/ui"}},
            {"queen/ui/dialogs", {"queen/ui/cards", "queen/ui/panels"}},
            {"queen/ui/piles", {"queen/model", "queen/render", "common/widgets"}},
            {"queen/ui/panels", {"queen/model", "queen/render", "common/widgets"}},
            {"gallery/search", {"common/math"}},
            {"gallery/values", {"gallery/search"}},
            {"gallery/solver", {"gallery/values"}},
            {"gallery/boards", {"gallery/solver", "common/text"}},
            {"gallery/games", {"gallery/boards", "gallery/games/parts"}},
            {"gallery/games/parts", {"gallery/games"}},
            {"gallery/census", {"gallery/games"}},
            {"gallery/model", {"gallery/census", "classroom/lesson"}},
            {"gallery/render", {"gallery/boards", "common/paint"}},
            {"gallery/print", {"gallery/games", "gallery/render", "classroom/print"}},
            {"gallery/cli", {"gallery/model", "gallery/print"}},
            {"gallery/handout", {"gallery/model", "gallery/render", "classroom/handout"}},
            {"gallery/ui", {"gallery/model", "gallery/print", "classroom/ui"}},
            {"app/cli", {"queen/cli", "gallery/cli", "queen/handout", "gallery/handout"}},
            {"app/window",
             {"queen/ui", "gallery/ui", "queen/handout", "gallery/handout", "classroom/ui/handout"}},
            {"", {"app/cli", "app/window"}}};
        return table;
    }

    static QString folderOf(const QString& path) { return path.section('/', 0, -2); }

    static bool mayInclude(const QString& folder, const QString& header)
    {
        // What the subfolders of a library share.
        static const QStringList shared{"queen/solver/Solution.h", "queen/render/Viewport.h",
                                        "queen/render/Clouds.h", "queen/render/BeamLines.h"};
        QStringList reached{folder};
        for (qsizetype index = 0; index < reached.size(); ++index) {
            reached << foundations().value(reached[index]);
            reached.removeDuplicates();
        }
        const bool isPlainEnum = header == "classroom/play/Skill.h"; // The solver's computer has levels.
        return reached.contains(folderOf(header)) || isPlainEnum ||
               (shared.contains(header) && folderOf(header) == folderOf(folder));
    }

    /// Where the pattern stands in the files whose paths match.
    QStringList find(const QString& pattern, const QString& paths) const
    {
        QStringList places;
        for (const QString& path : m_sources.keys().filter(QRegularExpression('^' + paths))) {
            for (const QRegularExpressionMatch& match :
                 QRegularExpression(pattern).globalMatch(m_sources[path]))
                places << path + ": " + match.captured();
        }
        return places;
    }

private slots:
    void initTestCase()
    {
        const QDir root(SOURCE_DIR "/src");
        for (QDirIterator entry(root.path(), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             entry.hasNext();) {
            const QString path = entry.next();
            m_sources[root.relativeFilePath(path)] = contents(path);
        }
        QVERIFY(m_sources.size() > 300);
    }

    void foldersIncludeOnlyTheirFoundations()
    {
        const QRegularExpression include("#include \"(?!ui_)(.*)\"");
        for (const QString& path : m_sources.keys()) {
            QVERIFY2(foundations().contains(folderOf(path)), qPrintable(path));
            for (const QRegularExpressionMatch& match : include.globalMatch(m_sources[path]))
                QVERIFY2(mayInclude(folderOf(path), match.captured(1)),
                         qPrintable(path + ": " + match.captured()));
        }
    }

    void theWingsStayApartAndTheFloorsBelowKnowNeither()
    {
        for (const QString& folder : foundations().keys()) {
            const QString wing = folder.section('/', 0, 0);
            for (const QString& other : foundations()[folder])
                QVERIFY2(wing.isEmpty() || wing == "app" || other.startsWith("common/") ||
                             other.startsWith(wing) || (wing != "common" && other.startsWith("classroom/")),
                         qPrintable(folder));
        }
        QVERIFY(!mayInclude("queen/render/board", "queen/model/DisplayModel.h"));
        QVERIFY(!mayInclude("queen/ui/panels", "queen/ui/board/BoardView.h"));
        QVERIFY(!mayInclude("queen/model", "model/DisplayModel.h"));
    }

    void conventionsHold_data()
    {
        QTest::addColumn<QString>("forbidden");
        QTest::addColumn<QString>("paths");
        QTest::newRow("the core is free of Qt")
            << "#include <Q"
            << "(common/math|queen/game|queen/solver|gallery/(solver|values))/";
        QTest::newRow("one class uses Qt Charts") << "#include <Q(Chart|\\w+Series|\\w+Axis)>"
                                                  << "(?!.*/PlotChart)";
        QTest::newRow("every box for text is a TextBox") << "(public|new) Q(Plain)?TextEdit\\b"
                                                         << "(?!.*/TextBox)";
        QTest::newRow("long work is a job") << "processEvents|std::async"
                                            << "";
        QTest::newRow("only an object emits its signals") << "\\bemit \\w+(\\(\\))?(\\.|->)"
                                                          << "";
        QTest::newRow("panels take their own models") << "Workspace\\.h"
                                                      << "queen/ui/\\w+/";
        QTest::newRow("the state changes by named operations") << "(\\.|->)edit\\("
                                                               << "";
        QTest::newRow("one place leaves hidden answers out")
            << "\\b(mayReveal|tells)\\("
            << "(?!queen/(scene/(ShownAnswers|DisplayState|Snapshot\\.h)|model/DisplayModel\\.h))";
        QTest::newRow("views do not ask the solvers") << "\\.(solutions|judge|wins|heat)\\(\\)"
                                                      << "queen/ui/";
        QTest::newRow("only Method knows how far each kind solves") << "Method::Kind::"
                                                                    << "queen/(io|model|cli|render|ui)/";
    }

    void conventionsHold()
    {
        QFETCH(QString, forbidden);
        QFETCH(QString, paths);
        QVERIFY(!find("namespace wythoff", paths).isEmpty());
        QCOMPARE(find(forbidden, paths).join('\n'), QString());
    }
};

WYTHOFF_TEST(LayeringTest)
#include "LayeringTest.moc"
