#include "gallery/ui/GalleryActions.h"

#include "classroom/ui/NewGameDialog.h"
#include "classroom/ui/PlayAgain.h"
#include "common/text/InputError.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Dialogs.h"
#include "gallery/ui/FindingsPanel.h"
#include "gallery/ui/GalleryStarts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QVBoxLayout>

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
    const auto askForNewGame = [this, &shell, page] {
        m_gallery.classroom().challenges().leave(); // The dialog offers the pupil's own players again.
        m_gallery.classroom().boards().show(galleryPage);
        m_gallery.setShowsTiles(false);
        openOnce(
            new NewGameDialog(m_gallery, std::make_unique<GalleryStarts>(m_gallery.play()), shell, page));
    };
    newGame = makeAction(page, tr("&New game…"), {QKeySequence::New}, askForNewGame, "new");
    m_playAgain = PlayAgain::makeMenuAction(play, page);
    m_copy = makeAction(page, tr("Cop&y the position"), {QKeySequence::Copy}, [this] { copyPosition(); });
    m_paste = makeAction(page, tr("&Paste a position"), {QKeySequence::Paste}, [this] { pastePosition(); });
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
    menu->addActions({newGame, m_playAgain, moreGames, toQueen, shared.challenges, shared.earlierGames});
    menu->addSeparator();
    menu->addActions({undo, redo, hint, m_finishMove});
    menu->addSeparator();
    menu->addActions({edit, m_copy, m_paste});
}

void GalleryActions::copyPosition()
{
    const Setup& setup = m_gallery.setup();
    QGuiApplication::clipboard()->setText(
        textOf(setup.isOpen() ? setup.board() : m_gallery.play().record().board()));
    m_gallery.entry().say(tr("The position is on the clipboard, as text."));
}

void GalleryActions::pastePosition()
{
    const QString text = QGuiApplication::clipboard()->text();
    PlayModel& play = m_gallery.play();
    try {
        if (m_gallery.setup().isOpen())
            m_gallery.setup().setText(text);
        else
            play.start(GamePtr(play.record().saved().game), play.game().read(text));
    } catch (const InputError& error) {
        m_gallery.entry().say(tr("What you pasted is no position of this game.") + u' ' + error.message());
    }
}

void GalleryActions::showFindings(QWidget* page)
{
    auto* dialog = new QDialog(page);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(m_findings->iconText());
    (new QVBoxLayout(dialog))->addWidget(new FindingsPanel(m_gallery.play()));
    dialog->resize(QSize(32, 28) * page->fontMetrics().height());
    connect(m_findings, &QAction::enabledChanged, dialog, &QDialog::close);
    connect(m_findings, &QAction::triggered, dialog, &QDialog::close, Qt::SingleShotConnection);
    dialog->show();
}

void GalleryActions::addViewMenu(Shell& shell, const LessonActions& shared, QWidget* page)
{
    showWhy = makeAction(page, tr("Present with &Why"), {Qt::Key_W}, [] {});
    showWhy->setIconText(tr("Why?"));
    showWhy->setCheckable(true);
    MoveEntry& entry = m_gallery.entry();
    draw = makeAction(
        page, tr("&Draw arrows and circles"), {Qt::Key_D}, [&entry] { entry.setDraws(!entry.draws()); },
        "draw");
    draw->setCheckable(true);
    erase = makeAction(page, tr("&Erase the drawings"), {QKeySequence("Shift+D")},
                       [&entry] { entry.setDrawings({}); });
    for (const QString& name : {tr("Game"), tr("Why?")})
        panels << makeAction(page, name, {QKeySequence("Alt+" + QString::number(panels.size() + 1))}, [] {});
    QMenu* menu = menus.emplace_back(new QMenu(tr("&View"), page));
    menu->addAction(shared.hideAnswers);
    menu->addSeparator();
    menu->addActions(panels);
    m_findings = makeAction(page, tr("&Findings…"), {}, [this, page] { showFindings(page); });
    menu->addAction(m_findings);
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
    for (QAction* action : {newGame, m_playAgain})
        action->setEnabled(isPlaying);
    for (QAction* action : {m_copy, m_paste})
        action->setEnabled(showsBoard);
    m_findings->setEnabled(showsBoard && !play.hidesAnswers() &&
                           &m_gallery.classroom().boards().front() == &m_gallery);
    showWhy->setEnabled(isPlaying && !play.hidesAnswers());
    for (QAction* action : panels)
        action->setEnabled(isPlaying && !teaches && (action != panels[1] || !play.hidesAnswers()));
    undo->setEnabled(showsBoard && (isPlaying ? play.canUndo() : m_gallery.setup().canUndo()));
    draw->setEnabled(isPlaying);
    draw->setChecked(m_gallery.entry().draws());
    erase->setEnabled(isPlaying && !m_gallery.entry().drawings().empty());
    redo->setEnabled(isPlaying && play.canRedo());
    setHintEnabled(hint, isPlaying && m_gallery.entry().canHint(), play.hidesAnswers());
    m_finishMove->setEnabled(isPlaying && m_gallery.entry().canFinish());
}

} // namespace wythoff::gallery
