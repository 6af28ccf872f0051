#include "support/Suite.h"
#include "support/Window.h"

#include <QMenuBar>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QThread>

namespace wythoff {

/// Works whatever menus, controls and dialogs are on show, at random, so a new one needs no line here.
class ControlsStressTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random{static_cast<unsigned>(qEnvironmentVariableIntValue("WYTHOFF_SEED"))};

    int below(qsizetype limit) { return static_cast<int>(m_random() % limit); }

    static QList<QAction*> entriesOf(const QWidget* menu)
    {
        QList<QAction*> entries;
        for (QAction* action : menu->actions()) {
            if (action->menu() != nullptr)
                entries << entriesOf(action->menu());
            else if (!action->isSeparator() && action->menuRole() != QAction::QuitRole)
                entries << action;
        }
        return entries;
    }

    static QDialog* openDialog()
    {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* dialog = qobject_cast<QDialog*>(widget); dialog != nullptr && dialog->isVisible())
                return dialog;
        }
        return nullptr;
    }

    /// Whatever waits in an event loop of its own, such as a file dialog, would stop the test.
    static void dismissQuestions()
    {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        QWidget* modal = QApplication::activeModalWidget();
        if (modal == nullptr || QThread::currentThread()->loopLevel() == 0)
            return;
        const auto* box = qobject_cast<QMessageBox*>(modal);
        if (box != nullptr && box->button(QMessageBox::Discard) != nullptr)
            box->button(QMessageBox::Discard)->click();
        else
            modal->close();
    }

    QString someText()
    {
        static const QStringList texts{"",      "0",        "3",  "17",  "-1",    "1.6",         "10^30",
                                       "13, 9", "<b>&amp;", "۱۲", "3x4", "queen", "i == 2*j or", "1/0"};
        return texts[below(texts.size())];
    }

    /// False if the widget is no control.
    bool work(QWidget* widget)
    {
        const auto somewhere = [&](const QWidget* in) {
            return QPoint(below(in->width() + 1), below(in->height() + 1));
        };
        if (auto* button = qobject_cast<QAbstractButton*>(widget)) {
            button->click();
        } else if (auto* box = qobject_cast<QComboBox*>(widget)) {
            QTest::keyClick(box, below(3) == 0 ? Qt::Key_Up : Qt::Key_Down);
        } else if (auto* spin = qobject_cast<QAbstractSpinBox*>(widget)) {
            spin->stepBy(below(7) - 3);
        } else if (auto* line = qobject_cast<QLineEdit*>(widget)) {
            const QPointer kept = line;
            line->selectAll();
            line->insert(someText());
            if (kept && below(2) == 0)
                QTest::keyClick(line, Qt::Key_Return);
        } else if (auto* text = qobject_cast<QPlainTextEdit*>(widget)) {
            QInputMethodEvent typing;
            typing.setCommitString(someText());
            QApplication::sendEvent(text, &typing);
        } else if (auto* view = qobject_cast<QAbstractScrollArea*>(widget)) {
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, somewhere(view->viewport()));
        } else if (qobject_cast<QTabBar*>(widget) != nullptr) {
            QTest::mouseClick(widget, Qt::LeftButton, {}, somewhere(widget));
        } else {
            return false;
        }
        return true;
    }

    void workAControlOf(QWidget* window)
    {
        QList<QWidget*> widgets = window->findChildren<QWidget*>();
        std::shuffle(widgets.begin(), widgets.end(), m_random);
        for (QWidget* widget : widgets) {
            if (widget->isVisible() && widget->isEnabled() && widget->window() == window && work(widget))
                break;
        }
        QTest::qWait(below(6) == 0 ? 5 : 0);
    }

private slots:
    void everyMenuEntryAndDialogSurvivesRandomUse_data()
    {
        QTest::addColumn<QString>("page");
        QTest::addColumn<int>("leastDialogs");
        QTest::newRow("queen") << "queen" << 6;
        QTest::newRow("gallery") << "gallery" << 2;
    }

    void everyMenuEntryAndDialogSurvivesRandomUse()
    {
        QFETCH(QString, page);
        QFETCH(int, leastDialogs);
        Window window;
        QTimer watch;
        connect(&watch, &QTimer::timeout, dismissQuestions);
        watch.start(5);
        const auto entries = [&] {
            if (window.page().objectName() != page)
                window.widget().showPageNamed(page);
            return entriesOf(window.widget().menuBar());
        };
        std::vector<int> order(entries().size());
        std::iota(order.begin(), order.end(), 0);
        std::shuffle(order.begin(), order.end(), m_random);
        QSet<QString> dialogs;
        for (const int index : order) {
            if (QAction* entry = entries().value(index))
                entry->trigger();
            QTest::qWait(0);
            for (int turn = 0; turn < 25 && openDialog() != nullptr; ++turn) {
                dialogs << openDialog()->metaObject()->className() + openDialog()->windowTitle();
                workAControlOf(openDialog());
            }
            while (QDialog* dialog = openDialog())
                dialog->reject();
            for (int turn = 0; turn < 6 && openDialog() == nullptr; ++turn)
                workAControlOf(&window.widget());
            QVERIFY(window.widget().isVisible());
        }
        qInfo("%zu menu entries and %d dialogs were used.", order.size(), static_cast<int>(dialogs.size()));
        QVERIFY(dialogs.size() >= leastDialogs);

        // Whatever state that has left must come back.
        watch.stop();
        window.game().computer().setPaused(true);
        const QString rule = window.game().variant().name();
        const QString game = window.gallery().play().record().game().name();
        window.restart();
        QCOMPARE(window.takeError(), QString());
        QCOMPARE(window.game().variant().name(), rule);
        QCOMPARE(window.gallery().play().record().game().name(), game);
    }
};

WYTHOFF_TEST(ControlsStressTest)

} // namespace wythoff

#include "ControlsStressTest.moc"
