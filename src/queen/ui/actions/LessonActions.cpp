#include "queen/ui/actions/LessonActions.h"

#include "common/widgets/Actions.h"
#include "queen/io/Document.h"
#include "queen/ui/dialogs/LessonEditor.h"

namespace wythoff {

LessonActions::LessonActions(LessonModel& lesson, LessonDocument& document, const GameModel& game,
                             const Stage& stage, Shell& shell, QWidget* page, QMenu* menu)
    : QObject(page), m_lesson(lesson), m_document(document), m_game(game), m_stage(stage), m_shell(shell),
      m_page(page)
{
    int number = 0;
    for (const Lesson& shipped : shippedLessons()) {
        menu->addAction(makeAction(page,
                                   QStringLiteral("&%1. %2").arg(QString::number(++number), shipped.title),
                                   {}, [this, shipped] {
                                       if (m_shell.mayDrop(m_document))
                                           m_lesson.open(shipped);
                                   }));
    }
    closeLesson = makeAction(
        page, tr("&Close the lesson"), {}, [this] { close(); }, "close");
    QAction* saveAs =
        makeAction(page, document.words().saveAsAction, {}, [this] { m_shell.save(m_document, true); });
    menu->addSeparator();
    menu->addActions({makeAction(page, tr("&New lesson…"), {},
                                 [this] {
                                     if (close())
                                         edit();
                                 }),
                      makeAction(page, tr("&Edit the lesson…"), {}, [this] { edit(); }),
                      makeAction(page, tr("&Add this view as a step"), {QKeySequence("Ctrl+L")},
                                 [this] { edit().addCurrentView(); }),
                      saveAs, closeLesson});

    const auto refresh = [this, saveAs] {
        saveAs->setEnabled(m_lesson.isOpen());
        closeLesson->setEnabled(m_lesson.isOpen());
    };
    connect(&lesson, &LessonModel::changed, this, refresh);
    refresh();
}

bool LessonActions::close()
{
    if (!m_shell.mayDrop(m_document))
        return false;
    m_lesson.close();
    return true;
}

LessonEditor& LessonActions::edit()
{
    if (!m_lesson.isOpen())
        m_lesson.open({tr("My lesson"), {}});
    if (m_editor == nullptr) {
        QAction* save = makeAction(m_page, {}, {}, [this] { m_shell.save(m_document, false); });
        m_editor = new LessonEditor(m_lesson, m_game, m_stage, save, m_page);
        // The editor is a window of its own, so the menus' keys do not reach it.
        makeAction(m_editor, {}, {QKeySequence::Save}, [save] { save->trigger(); });
        makeAction(m_editor, {}, {QKeySequence("Ctrl+Shift+S")}, [this] { m_shell.save(m_document, true); });
        makeAction(m_editor, {}, {QKeySequence("Ctrl+L")}, [this] { m_editor->addCurrentView(); });
        const QRect frame =
            m_page->window()->geometry(); // Over the panels, so that the board stays in sight.
        m_editor->move(m_page->isRightToLeft() ? frame.left() + 16 : frame.right() - m_editor->width() - 16,
                       frame.top() + 80);
    }
    m_editor->show();
    m_editor->activateWindow();
    return *m_editor;
}

} // namespace wythoff
