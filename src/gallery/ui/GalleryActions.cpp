#include "gallery/ui/GalleryActions.h"

#include "common/widgets/Actions.h"

namespace wythoff::gallery {

GalleryActions::GalleryActions(Gallery& gallery, Shell& shell, QWidget* page)
    : QObject(page), m_gallery(gallery)
{
    addGameMenu(shell, page);
    addViewMenu(shell, page);
    addTeachingMenus(page);
    connect(&gallery.entry(), &MoveEntry::changed, this, &GalleryActions::refresh);
    connect(&gallery.lessons(), &LessonPlayer::changed, this, &GalleryActions::refresh);
    connect(&gallery.setup(), &Setup::changed, this, &GalleryActions::refresh);
    connect(&gallery, &Gallery::viewChanged, this, &GalleryActions::refresh);
    refresh();
}

void GalleryActions::addGameMenu(Shell& shell, QWidget* page)
{
    PlayModel& play = m_gallery.play();
    Setup& setup = m_gallery.setup();
    moreGames = makeAction(
        page, tr("M&ore games"), {QKeySequence("Ctrl+K")}, [this] { m_gallery.setShowsTiles(true); },
        "tiles");
    toQueen = makeAction(page, tr("&Wythoff’s game"), {},
                         [&shell] { shell.showPageNamed(QStringLiteral("queen")); });
    playAgain = makeAction(
        page, tr("&New game"), {QKeySequence::New, QKeySequence("Ctrl+Shift+N")},
        [&play] { play.playAgain(); }, "new");
    undo = makeUndoAction(page, [&play, &setup] { setup.isOpen() ? setup.undo() : play.undo(); });
    redo = makeRedoAction(page, [&play] { play.redo(); });
    hint = makeHintAction(page, [this] { m_gallery.entry().askHint(); });
    m_finishMove =
        makeAction(page, tr("Make the &move"), {Qt::Key_M}, [this] { m_gallery.entry().finish(); });
    edit = makeAction(
        page, tr("&Edit the position"), {Qt::Key_E},
        [&setup] { setup.isOpen() ? setup.finish() : setup.open(); }, "draw");
    edit->setIconText(tr("Edit"));
    edit->setCheckable(true);
    QMenu* menu = menus.emplace_back(new QMenu(tr("&Game"), page));
    menu->addActions({playAgain, edit});
    menu->addSeparator();
    menu->addActions({undo, redo, hint, m_finishMove});
    menu->addSeparator();
    menu->addActions({moreGames, toQueen});
}

void GalleryActions::addViewMenu(Shell& shell, QWidget* page)
{
    present = shell.presentAction();
    page->addAction(present);
    hideAnswers = makeAction(
        page, tr("&Hide answers"), {Qt::Key_H},
        [&play = m_gallery.play()] { play.setAnswersHidden(!play.hidesAnswers()); }, "hide");
    showWhy = makeAction(page, tr("Present with &Why"), {Qt::Key_W}, [] {});
    showWhy->setIconText(tr("Why?"));
    hideAnswers->setCheckable(true);
    showWhy->setCheckable(true);
    for (const QString& name : {tr("Game"), tr("Why?"), tr("Findings"), tr("Moves")})
        panels << makeAction(page, name, {QKeySequence("Alt+" + QString::number(panels.size() + 1))}, [] {});
    QMenu* menu = menus.emplace_back(new QMenu(tr("&View"), page));
    menu->addAction(hideAnswers);
    menu->addSeparator();
    menu->addActions(panels);
    menu->addSeparator();
    menu->addActions(shell.settingsActions());
}

void GalleryActions::addTeachingMenus(QWidget* page)
{
    LessonPlayer& player = m_gallery.lessons();
    for (const Lesson& lesson : allLessons())
        lessons << makeAction(page, lesson.title, {}, [this, index = static_cast<int>(lessons.size())] {
            m_gallery.setup().finish();
            m_gallery.lessons().open(index);
        });
    previous = makePreviousStepAction(page, [&player] { player.step(-1); });
    next = makeNextStepAction(page, [&player] { player.step(1); });
    showAnswer = makeAction(
        page, tr("Show the &answer"), {Qt::Key_A},
        [&player] { player.setAnswerShown(!player.place()->isAnswerShown); }, "show");
    showAnswer->setIconText(tr("Answer"));
    showAnswer->setCheckable(true);
    closeLesson = makeAction(
        page, tr("&Close the lesson"), {}, [&player] { player.close(); }, "close");
    menus.emplace_back(new QMenu(tr("&Class"), page))
        ->addActions({present, showWhy, next, previous, showAnswer});
    QMenu* menu = menus.emplace_back(new QMenu(tr("&Lessons"), page));
    menu->addActions(lessons);
    menu->addSeparator();
    menu->addAction(closeLesson);
}

void GalleryActions::refresh()
{
    const PlayModel& play = m_gallery.play();
    const LessonPlayer& player = m_gallery.lessons();
    const bool showsBoard = !m_gallery.showsTiles();
    const bool isPlaying = showsBoard && !m_gallery.setup().isOpen();
    moreGames->setEnabled(showsBoard);
    edit->setEnabled(showsBoard);
    edit->setChecked(m_gallery.setup().isOpen());
    for (QAction* action : panels + QList{playAgain, showWhy})
        action->setEnabled(isPlaying && (action == playAgain || !player.isOpen()));
    undo->setEnabled(showsBoard && (isPlaying ? play.canUndo() : m_gallery.setup().canUndo()));
    redo->setEnabled(isPlaying && play.canRedo());
    setHintEnabled(hint, isPlaying && m_gallery.entry().canHint(), play.hidesAnswers());
    m_finishMove->setEnabled(isPlaying && m_gallery.entry().canFinish());
    hideAnswers->setChecked(play.hidesAnswers());
    previous->setEnabled(isPlaying && player.canStep(-1));
    next->setEnabled(isPlaying && player.canStep(1));
    showAnswer->setEnabled(isPlaying && player.isOpen() && !player.step().answer.isEmpty());
    showAnswer->setChecked(player.isOpen() && player.place()->isAnswerShown);
    closeLesson->setEnabled(player.isOpen());
}

} // namespace wythoff::gallery
