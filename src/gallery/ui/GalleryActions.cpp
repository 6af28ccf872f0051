#include "gallery/ui/GalleryActions.h"

#include "common/widgets/Actions.h"

namespace wythoff::gallery {

GalleryActions::GalleryActions(Gallery& gallery, Shell& shell, const LessonActions& shared, QWidget* page)
    : QObject(page), m_gallery(gallery)
{
    addGameMenu(shell, shared, page);
    addViewMenu(shell, shared, page);
    connect(&gallery.entry(), &MoveEntry::changed, this, &GalleryActions::refresh);
    gallery.classroom().onChange(Model::anyChange, this, &GalleryActions::refresh);
    refresh();
}

void GalleryActions::addGameMenu(Shell& shell, const LessonActions& shared, QWidget* page)
{
    PlayModel& play = m_gallery.play();
    Setup& setup = m_gallery.setup();
    moreGames = makeAction(
        page, tr("M&ore games"), {QKeySequence("Ctrl+K")}, [this] { m_gallery.setShowsTiles(true); },
        "tiles");
    toQueen = makeAction(page, tr("&Wythoff’s game"), {}, [&shell] { shell.showPageNamed(firstPage); });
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
    menu->addActions({shared.earlierGames, moreGames, toQueen});
}

void GalleryActions::addViewMenu(Shell& shell, const LessonActions& shared, QWidget* page)
{
    showWhy = makeAction(page, tr("Present with &Why"), {Qt::Key_W}, [] {});
    showWhy->setIconText(tr("Why?"));
    showWhy->setCheckable(true);
    for (const QString& name : {tr("Game"), tr("Why?"), tr("Findings"), tr("Moves")})
        panels << makeAction(page, name, {QKeySequence("Alt+" + QString::number(panels.size() + 1))}, [] {});
    QMenu* menu = menus.emplace_back(new QMenu(tr("&View"), page));
    menu->addAction(shared.hideAnswers);
    menu->addSeparator();
    menu->addActions(panels);
    menu->addSeparator();
    menu->addActions(shell.settingsActions());
}

void GalleryActions::refresh()
{
    const PlayModel& play = m_gallery.play();
    const bool showsBoard = !m_gallery.showsTiles();
    const bool isPlaying = showsBoard && !m_gallery.setup().isOpen();
    moreGames->setEnabled(showsBoard);
    edit->setEnabled(showsBoard);
    edit->setChecked(m_gallery.setup().isOpen());
    const bool teaches = m_gallery.classroom().player().isTeachingOn(galleryPage);
    playAgain->setEnabled(isPlaying);
    showWhy->setEnabled(isPlaying && !(teaches && play.hidesAnswers()));
    for (QAction* action : panels)
        action->setEnabled(isPlaying && !teaches);
    undo->setEnabled(showsBoard && (isPlaying ? play.canUndo() : m_gallery.setup().canUndo()));
    redo->setEnabled(isPlaying && play.canRedo());
    setHintEnabled(hint, isPlaying && m_gallery.entry().canHint(), play.hidesAnswers());
    m_finishMove->setEnabled(isPlaying && m_gallery.entry().canFinish());
}

} // namespace wythoff::gallery
