#include "common/files/AtomicFile.h"
#include "common/widgets/Actions.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QMenuBar>

using namespace wythoff;

/// The least that a game must bring.
class CounterPage : public Page {
public:
    CounterPage()
    {
        setWindowTitle("Counter");
        auto* menu = new QMenu("Count", this);
        menu->addAction(makeAction(this, "Up", {Qt::Key_U}, [this] { ++count; }));
        m_parts = {.menus = {menu},
                   .documents = {&m_document},
                   .figures = {{"Count", "count",
                                [](const Look&, const auto& use) {
                                    use(Figure{"Count", {200, 100}, [](QPainter&, int) {}});
                                }}},
                   .chrome = {new QLabel("Toolbar", this)}};
    }

    const Parts& parts() const override { return m_parts; }
    Activity& activity() override { return m_activity; }
    QString caption() const override { return QString("Counted %1").arg(count); }
    void showMessage(const QString& text) override { message = text; }
    Reader readerFor(const QString& path) override
    {
        if (!path.endsWith(".count"))
            return {};
        return [this, path](Progress&) -> ApplyFile {
            return [this, path, read = contents(path).toInt()] {
                count = read;
                m_document.markSaved(DocumentFile::holding(path, QByteArray::number(read)));
                return true;
            };
        };
    }

    int count = 0;
    QString message;

private:
    class Count : public OpenDocument {
    public:
        explicit Count(const int& count) : m_count(count) {}
        Words words() const override
        {
            return {{"Count", "count"}, "count", "Save", "Save as", "Save the count"};
        }
        DocumentFile file() const override { return m_file; }
        QByteArray contents() const override { return QByteArray::number(m_count); }
        void markSaved(const DocumentFile& file) override { m_file = file; }

    private:
        const int& m_count;
        DocumentFile m_file;
    };

    Activity m_activity;
    Count m_document{count};
    Parts m_parts;
};

class PageTest : public QObject {
    Q_OBJECT

private slots:
    void theShellServesAPageThatItHasNeverSeen()
    {
        Window window;
        auto* page = new CounterPage;
        window.widget().addPage(page);
        window.key(Qt::Key_U);
        QCOMPARE(page->count, 0);

        writeAtomically(window.path("five.count"), "5");
        window.widget().open(window.path("five.count"));
        QTRY_VERIFY(page->isVisible());
        QCOMPARE(window.widget().windowTitle(), "Counter[*]");
        QCOMPARE(window.widget().menuBar()->actions().size(), 3);
        window.key({Qt::Key_U, Qt::Key_H});
        QCOMPARE(page->count, 6);
        QVERIFY(!window.display().state().hideAnswers);

        window.key(QKeySequence::Save);
        QCOMPARE(contents(window.path("five.count")), "6");
        window.expectFileDialog(window.path("count.svg"));
        window.key(QKeySequence("Ctrl+Shift+E"));
        QVERIFY(contents(window.path("count.svg")).contains(">Counted 6<"));
        QCOMPARE(page->message, "Saved count.svg.");

        window.focus();
        window.key(Qt::Key_F11);
        QVERIFY(window.widget().isFullScreen());
        QVERIFY(!page->parts().chrome.first()->isVisible());
        window.key(Qt::Key_Escape);
        QVERIFY(page->parts().chrome.first()->isVisible());

        window.widget().open(SOURCE_DIR "/tests/data/version-1.wythoff");
        QTRY_VERIFY(window.board().isVisible());
        QCOMPARE(window.widget().menuBar()->actions().size(), 6);
    }
};

WYTHOFF_TEST(PageTest)
#include "PageTest.moc"
