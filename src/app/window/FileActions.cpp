#include "app/window/FileActions.h"

#include "common/text/InputError.h"
#include "common/widgets/FileDialogs.h"
#include "queen/ui/dialogs/AnswersDialog.h"
#include "queen/ui/dialogs/LessonEditor.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>

namespace wythoff {
namespace {

/// A job's result, or why the file was refused.
template <typename Read>
auto orRefusal(Read read)
{
    return [read](Progress& progress) -> std::variant<decltype(read(progress)), QString> {
        try {
            return read(progress);
        } catch (const InputError& error) {
            return error.message();
        }
    };
}

} // namespace

FileActions::FileActions(Workspace& workspace, Preferences& preferences, QWidget* window, QMenu* fileMenu,
                         QMenu* lessonMenu)
    : QObject(window), m_workspace(workspace), m_preferences(preferences), m_window(window),
      m_reading(workspace.activity())
{
    fileMenu->addAction(makeAction(window, tr("&Open…"), {QKeySequence::Open}, [this] {
        const QString path = QFileDialog::getOpenFileName(
            m_window, tr("Open a game, a lesson or a list of positions"),
            QFileInfo(m_preferences.recentFiles().value(0)).path(),
            tr("Games, lessons and lists") + " (*.wythoff *.wythoff-lesson *.json *.csv *.tsv *.txt);;" +
                tr("All files") + " (*)");
        if (!path.isEmpty())
            open(path);
    }));
    QMenu* recent = fileMenu->addMenu(tr("Open &recent"));
    connect(fileMenu, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    QAction* saveAction = makeAction(window, tr("&Save"), {QKeySequence::Save}, [this] {
        if (m_workspace.lesson().isEdited())
            saveLesson(false);
        else
            saveGame(false);
    });
    m_saveLessonAs = makeAction(window, tr("Save the &lesson as…"), {}, [this] { saveLesson(true); });
    fileMenu->addActions({saveAction,
                          makeAction(window, tr("Save the &game as…"), {QKeySequence("Ctrl+Shift+S")},
                                     [this] { saveGame(true); }),
                          m_saveLessonAs});
    fillLessonMenu(lessonMenu);

    const auto follow = [this, saveAction] {
        const LessonModel& lesson = m_workspace.lesson();
        saveAction->setText(lesson.isEdited() ? tr("&Save the lesson") : tr("&Save the game"));
        m_saveLessonAs->setEnabled(lesson.isOpen());
        closeLesson->setEnabled(lesson.isOpen());
    };
    follow();
    connect(&workspace.lesson(), &LessonModel::changed, this, follow);
    // Save must not put another game in the last one's file.
    connect(&workspace.game(), &GameModel::started, this, [this] { m_gamePath.clear(); });
}

void FileActions::fillLessonMenu(QMenu* menu)
{
    int number = 0;
    for (const Lesson& lesson : shippedLessons()) {
        menu->addAction(makeAction(m_window,
                                   QStringLiteral("&%1. %2").arg(QString::number(++number), lesson.title), {},
                                   [this, lesson] {
                                       if (mayDropLesson())
                                           m_workspace.lesson().open(lesson);
                                   }));
    }
    closeLesson = makeAction(
        m_window, tr("&Close the lesson"), {},
        [this] {
            if (mayDropLesson())
                m_workspace.lesson().close();
        },
        "close");
    menu->addSeparator();
    menu->addActions({makeAction(m_window, tr("&New lesson…"), {},
                                 [this] {
                                     if (!mayDropLesson())
                                         return;
                                     m_workspace.lesson().close();
                                     editLesson();
                                 }),
                      makeAction(m_window, tr("&Edit the lesson…"), {}, [this] { editLesson(); }),
                      makeAction(m_window, tr("&Add this view as a step"), {QKeySequence("Ctrl+L")},
                                 [this] { editLesson().addCurrentView(); }),
                      m_saveLessonAs, closeLesson});
}

LessonEditor& FileActions::editLesson()
{
    if (!m_workspace.lesson().isOpen())
        m_workspace.lesson().open({tr("My lesson"), {}});
    if (m_editor == nullptr) {
        m_editor = new LessonEditor(m_workspace, makeAction(m_window, {}, {}, [this] { saveLesson(false); }),
                                    m_window);
        const QRect frame = m_window->geometry(); // Over the panels, so that the board stays in sight.
        m_editor->move(m_window->isRightToLeft() ? frame.left() + 16 : frame.right() - m_editor->width() - 16,
                       frame.top() + 80);
    }
    m_editor->show();
    m_editor->activateWindow();
    return *m_editor;
}

void FileActions::fillRecentMenu(QMenu* menu)
{
    menu->clear();
    for (const QString& path : m_preferences.recentFiles())
        connect(menu->addAction(QDir::toNativeSeparators(path).replace("&", "&&")), &QAction::triggered, this,
                [this, path] { open(path); });
    menu->setEnabled(!menu->isEmpty());
}

void FileActions::open(const QString& path)
{
    if (!looksLikeDocument(path)) {
        openPositions(path);
        return;
    }
    const QString name = QFileInfo(path).fileName();
    m_reading.start(tr("Opening %1").arg(name),
                    orRefusal([path](Progress& progress) { return loadDocument(path, progress); }),
                    [this, path, name](const std::variant<Document, QString>& result) {
                        if (const auto* document = std::get_if<Document>(&result))
                            take(*document, path);
                        else
                            showError(m_window, tr("%1 was not opened.").arg(name),
                                      std::get<QString>(result));
                    });
}

void FileActions::openPositions(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    const Variant variant = m_workspace.game().variant();
    m_reading.start(tr("Opening %1").arg(name), orRefusal([path, variant](Progress& progress) {
                        return AnswersModel::answerFile(path, variant, progress);
                    }),
                    [this, path, name, variant](std::variant<AnswersModel::Answers, QString> result) {
                        if (const auto* refusal = std::get_if<QString>(&result)) {
                            showError(m_window, tr("%1 was not opened.").arg(name), *refusal);
                            return;
                        }
                        m_preferences.addRecentFile(path);
                        (new AnswersDialog(m_workspace, name, variant,
                                           std::get<AnswersModel::Answers>(std::move(result)), m_window))
                            ->show();
                    });
}

void FileActions::take(const Document& document, const QString& path)
{
    if (const auto* game = std::get_if<SavedGame>(&document)) {
        m_workspace.game().load(*game);
        m_workspace.stage().edit([](Staging& staging) { staging.mode = Mode::Play; });
        m_workspace.stage().frame({}, {});
        m_gamePath = path;
    } else if (!mayDropLesson()) {
        return;
    } else if (const auto* lesson = std::get_if<Lesson>(&document)) {
        m_workspace.lesson().open(*lesson, path);
    } else {
        m_workspace.lesson().close();
        m_workspace.restore(std::get<LastState>(document));
    }
    m_preferences.addRecentFile(path);
}

bool FileActions::save(const Document& document, const QString& path)
{
    if (path.isEmpty())
        return false;
    try {
        saveDocument(path, document);
    } catch (const InputError& error) {
        showError(m_window, tr("Nothing was saved."), error.message());
        return false;
    }
    m_preferences.addRecentFile(path);
    emit m_workspace.said(tr("Saved %1.").arg(QFileInfo(path).fileName()));
    return true;
}

void FileActions::saveGame(bool askName)
{
    const QString path =
        askName || m_gamePath.isEmpty()
            ? askSavePath(m_window, tr("Save the game"), m_gamePath.isEmpty() ? tr("game") : m_gamePath,
                          {{tr("Game"), "wythoff"}})
                  .path
            : m_gamePath;
    if (save(m_workspace.game().game(), path))
        m_gamePath = path;
}

bool FileActions::saveLesson(bool askName)
{
    LessonModel& lesson = m_workspace.lesson();
    const QString path = askName || lesson.path().isEmpty()
                             ? askSavePath(m_window, tr("Save the lesson"),
                                           lesson.path().isEmpty() ? tr("lesson") : lesson.path(),
                                           {{tr("Lesson"), "wythoff-lesson"}})
                                   .path
                             : lesson.path();
    if (!save(lesson.lesson(), path))
        return false;
    lesson.markSaved(path);
    return true;
}

bool FileActions::mayDropLesson()
{
    if (!m_workspace.lesson().isEdited())
        return true;
    QMessageBox box(
        QMessageBox::Question, tr("Unsaved lesson"),
        tr("The lesson %1 has changes that are not saved.").arg(quoted(m_workspace.lesson().lesson().title)),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    if (answer == QMessageBox::Discard)
        m_workspace.lesson().close();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveLesson(false));
}

} // namespace wythoff
