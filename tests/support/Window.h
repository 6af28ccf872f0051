#pragma once

#include "app/window/Application.h"
#include "queen/ui/board/BoardView.h"
#include "queen/ui/dialogs/FigureDialog.h"
#include "support/Models.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QToolButton>

namespace wythoff {

/// The whole program with settings of its own, and a user's hands.
class Window {
public:
    /// Naming the language, like any option, skips the welcome card. Unset, the settings name it.
    enum class Language { English, Unset };

    explicit Window(Launch launch = {}, Language language = Language::English)
    {
        if (language == Language::English)
            launch.language = "en";
        else
            QSettings(path("settings.ini"), QSettings::IniFormat).setValue("language", "en");
        m_application = std::make_unique<Application>(launch, path("settings.ini"), path("state.json"));
        preferences().setPace(Preferences::Pace::Fast);
        if (language == Language::English && launch.file.isEmpty()) { // Its replies can then be foretold.
            const auto quiet = classroom().boards().withoutKeeping();
            game().restart({}, 0);
        }
        if (!launch.present) {
            widget().setWindowState({});
            widget().resize(1280, 720);
        }
        focus();
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }
    MainWindow& widget() { return m_application->window(); }
    QWidget& page() { return *widget().findChild<Page*>(classroom().boards().front().page()); }
    Classroom& classroom() { return m_application->classroom(); }
    LessonPlayer& player() { return classroom().player(); }
    TaskModel& task() { return classroom().task(); }
    Workspace& workspace() { return m_application->workspace(); }
    gallery::Gallery& gallery() { return m_application->gallery(); }
    Preferences& preferences() { return m_application->preferences(); }
    GameModel& game() { return workspace().game(); }
    DisplayModel& display() { return workspace().display(); }
    BoardView& board() { return *widget().findChild<BoardView*>(); }
    QString description() { return board().accessibleDescription().replace(QChar::Nbsp, ' '); }
    QString headline() { return widget().findChild<QLabel*>("headline")->text(); }

    void restart(Language language = Language::English)
    {
        restartWith({.language = language == Language::English ? "en" : ""});
    }

    /// `meanwhile` runs while no copy of the program does.
    void restartWith(
        const Launch& launch, const std::function<void()>& meanwhile = [] {})
    {
        m_application.reset();
        meanwhile();
        m_application = std::make_unique<Application>(launch, path("settings.ini"), path("state.json"));
        focus();
    }

    /// With these files of tests/data in place of its own.
    void restartFrom(const QMap<QString, QString>& samplesByName)
    {
        restartWith({.language = "en"}, [&] {
            QFile::remove(path("state.json"));
            for (const QString& name : samplesByName.keys())
                writeAtomically(path(name), sampleFile(samplesByName[name]));
        });
    }

    /// From now on the state cannot be saved.
    void blockTheState() const
    {
        QVERIFY(QTest::qWaitFor([&] {
            QFile::remove(path("state.json"));
            return QDir().mkdir(path("state.json"));
        }));
    }

    void openLesson(const Lesson& lesson) { player().open({lesson}); }
    void retitleLesson(const QString& title)
    {
        player().editTexts([&](Lesson& lesson) { lesson.title = title; });
    }

    /// Starts again from what the last save in the background had written, as after a kill.
    void crash()
    {
        const QByteArray kept = readDocumentFile(path("state.json"));
        restartWith({.language = "en"}, [&] { writeAtomically(path("state.json"), kept); });
    }

    void focus()
    {
        widget().activateWindow();
        QVERIFY(QApplication::activeModalWidget() != nullptr || QTest::qWaitForWindowActive(&widget()));
        page().setFocus();
    }

    /// Waits for the solver and the computer.
    void settle()
    {
        QCoreApplication::processEvents();
        QVERIFY(QTest::qWaitFor(
            [this] {
                return workspace().activity().isIdle() && gallery().play().activity().isIdle() &&
                       (!game().isComputersTurn() || !page().isAncestorOf(&board()) ||
                        game().computer().isWaiting() || display().state().mode != Mode::Play);
            },
            120'000));
    }

    /// Delivers what is posted, however deeply the layouts nest.
    void finishLayout()
    {
        for (int depth = 0; depth < 12; ++depth)
            QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        widget().repaint();
    }

    QPoint at(const Square& square) { return board().shown().centreOf(square).toPoint(); }
    void click(const Square& square)
    {
        QTest::mouseClick(board().viewport(), Qt::LeftButton, {}, at(square));
    }
    void key(const QKeySequence& keys) { QTest::keySequence(widget().windowHandle(), keys); }

    static void drag(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mousePress(widget, button, {}, from);
        QTest::mouseMove(widget, (from + to) / 2);
        QTest::mouseMove(widget, to);
        QTest::mouseRelease(widget, button, {}, to);
    }

    static void wheel(QWidget* widget, QPoint at, int notches)
    {
        QWheelEvent event(at, widget->mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(widget, &event);
    }

    /// The visible widget of that kind with that accessible name or text.
    template <typename Widget>
    Widget* find(const QString& name)
    {
        for (Widget* child : widget().findChildren<Widget*>()) {
            if (child->isVisible() && (child->accessibleName() == name || child->property("text") == name))
                return child;
        }
        qFatal("Nothing on show is named %s", qPrintable(name));
    }

    void press(const QString& button) { QTest::mouseClick(find<QAbstractButton>(button), Qt::LeftButton); }

    QString visibleText()
    {
        QString text;
        for (const QLabel* label : widget().findChildren<QLabel*>())
            text += label->isVisible() ? label->text() + '\n' : QString();
        return text.replace(QChar::Nbsp, ' ').remove(u'\u2060');
    }

    static void choose(QComboBox* box, int index)
    {
        box->setCurrentIndex(index);
        emit box->activated(index);
    }

    void pickRule(const QString& name)
    {
        choose(find<QComboBox>("Rule"), find<QComboBox>("Rule")->findData(name));
        finishLayout();
    }

    /// Through its dialog, where it has one, with the options that are offered.
    void exportFigure(const QString& name)
    {
        trigger(name, "Export");
        saveFigureDialog();
    }

    void saveFigureDialog()
    {
        if (const QPointer dialog = widget().findChild<QDialog*>("PictureDialog"))
            dialog->findChild<QPushButton*>("save")->click();
        if (const QPointer dialog = widget().findChild<FigureDialog*>()) {
            QTRY_VERIFY_WITH_TIMEOUT(dialog->isCurrent(), 60'000);
            dialog->findChild<QPushButton*>("save")->click();
            delete dialog;
        }
    }

    /// Triggers the shown page's menu entry with that text, in the submenu with that title if one is given.
    void trigger(const QString& text, const QString& submenu = {})
    {
        // The settings' menus belong to no page.
        for (const QMenu* menu : page().findChildren<QMenu*>() + widget().findChildren<QMenu*>()) {
            for (QAction* action : menu->actions()) {
                if (action->iconText() == text &&
                    (submenu.isEmpty() || menu->menuAction()->iconText() == submenu)) {
                    QVERIFY2(action->isEnabled(), qPrintable(text));
                    action->trigger();
                    return;
                }
            }
        }
        QFAIL(qPrintable("No menu has " + text));
    }

    /// Answers the next modal dialog of that kind, whenever it opens.
    template <typename Dialog, typename Answer>
    void expect(Answer answer)
    {
        auto* watch = new QTimer(&widget());
        QObject::connect(watch, &QTimer::timeout, watch, [watch, answer] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                watch->stop();

                answer(*dialog);
            }
        });
        watch->start(0);
    }

    void expectQuestion(const QString& button)
    {
        expect<QMessageBox>([button](QMessageBox& box) {
            for (QAbstractButton* each : box.buttons()) {
                if (each->text().remove('&') == button)
                    each->click();
            }
        });
    }

    /// Closes the error that is on show, and returns its text.
    QString takeError()
    {
        for (QMessageBox* box : widget().findChildren<QMessageBox*>()) {
            if (box->isVisible()) {
                QString text = box->text();
                delete box;
                return text;
            }
        }
        return {};
    }

    void expectQuestion(QMessageBox::StandardButton button)
    {
        expect<QMessageBox>([button](QMessageBox& box) { box.button(button)->click(); });
    }

    /// Types the path into the next file dialog.
    void expectFileDialog(const QString& file)
    {
        expect<QFileDialog>([file](QFileDialog& dialog) {
            dialog.setOption(QFileDialog::DontConfirmOverwrite);
            dialog.findChild<QAbstractItemView*>("listView")->clearSelection(); // As typing would.
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(file);
            static_cast<QDialog&>(dialog).accept();
        });
    }

private:
    QTemporaryDir m_folder;
    std::unique_ptr<Application> m_application;
};

} // namespace wythoff
