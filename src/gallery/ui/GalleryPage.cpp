#include "gallery/ui/GalleryPage.h"

#include "classroom/ui/PlayAgain.h"
#include "classroom/ui/ScoreView.h"
#include "classroom/ui/WinBanner.h"
#include "common/widgets/ActivityBar.h"
#include "common/widgets/Controls.h"
#include "common/widgets/HelpPage.h"
#include "common/widgets/Labels.h"
#include "common/widgets/ToolRow.h"
#include "gallery/ui/BoardView.h"
#include "gallery/ui/GalleryActions.h"
#include "gallery/ui/GalleryExports.h"
#include "gallery/ui/MoveBar.h"
#include "gallery/ui/Panels.h"
#include "gallery/ui/SetupCard.h"
#include "gallery/ui/Tiles.h"

#include <QAccessibleWidget>

namespace wythoff::gallery {
namespace {

/// Left alone, the board is a "client", which screen readers pass over.
QAccessibleInterface* accessibleBoard(const QString& /*className*/, QObject* object)
{
    auto* board = qobject_cast<BoardView*>(object);
    return board != nullptr ? new QAccessibleWidget(board, QAccessible::Canvas) : nullptr;
}

} // namespace

GalleryPage::GalleryPage(Gallery& gallery, Preferences& preferences, Shell& shell,
                         const LessonActions& lessons)
    : m_gallery(gallery), m_preferences(preferences),
      m_actions(new GalleryActions(gallery, shell, lessons, this)),
      m_board(new BoardView(gallery.play(), gallery.entry(), gallery.setup(), preferences)),
      m_panels(new Panels(gallery.play(), gallery.moves(), gallery.classroom().player(), preferences)),
      m_setupCard(new SetupCard(gallery.play(), gallery.setup())), m_moveBar(new MoveBar(gallery.entry())),
      m_tiles(makeTiles(gallery, m_actions->toQueen, preferences))
{
    QAccessible::installFactory(accessibleBoard);
    setObjectName(galleryPage);
    m_table = makeTable();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tiles, 1);
    layout->addWidget(m_table, 1);

    m_parts.menus = m_actions->menus;
    m_parts.game = &gallery.document();
    m_parts.format = gameFormat;
    m_parts.reader = std::bind_front(&GalleryPage::readGameFile, this);
    m_parts.classActions = {m_actions->showWhy, m_actions->draw, m_actions->erase};
    m_parts.toolbar = makeToolbar(lessons.hideAnswers, shell.presentAction());
    m_parts.statusBar = new ActivityBar(activity());
    m_parts.stepTools = makeStepTools();
    auto* exports = new GalleryExports(gallery, shell, *this);
    m_parts.figures = exports->figures();
    m_parts.fileActions = {exports->worksheet};
    m_parts.keysHelp = keysTable(
        tr("On the board"), {{tr("Arrows"), tr("Move the cursor")},
                             {tr("Home, End"), tr("Go to the first or the last place to play")},
                             {tr("Enter or Space"), tr("Click at the cursor; with Shift, right-click")}});

    for (int tab = 0; tab < m_actions->panels.size(); ++tab)
        connect(m_actions->panels[tab], &QAction::triggered, this,
                [this, tab] { m_panels->showTab(static_cast<Panels::Tab>(tab)); });
    const auto setPace = [&gallery, &preferences] { gallery.play().setPace(preferences.paceMilliseconds()); };
    connect(&preferences, &Preferences::paceChanged, this, setPace);
    connect(&preferences, &Preferences::presentingChanged, this, &GalleryPage::showPanes);
    connect(m_actions->showWhy, &QAction::toggled, this, &GalleryPage::showPanes);
    gallery.classroom().onChange(Model::anyChange, this, &GalleryPage::showPanes);
    setPace();
    showPanes();
}

QWidget* GalleryPage::makeToolbar(QAction* hideAnswers, QAction* present)
{
    auto* toolbar = new ToolRow;
    QToolButton* redo = toolbar->makeShrinkable(m_actions->redo);
    QToolButton* undo = toolbar->makeShrinkable(m_actions->undo);
    QToolButton* hint = toolbar->makeShrinkable(m_actions->hint);
    QToolButton* edit = toolbar->makeShrinkable(m_actions->edit);
    QToolButton* newGame = toolbar->makeShrinkable(m_actions->newGame);
    QToolButton* moreGames = toolbar->makeShrinkable(m_actions->moreGames);
    QToolButton* hide = toolbar->makeShrinkable(hideAnswers);
    QLabel* title = makeLabel({}, "title", false);
    toolbar->setRow(makeRow({moreGames, newGame, undo, redo, hint, edit, nullptr, title, nullptr, hide}),
                    present);
    auto* holder = new QWidget;
    holder->setLayout(makeRow({toolbar}));
    const auto refresh = [this, toolbar, title] {
        toolbar->setVisible(!m_gallery.showsTiles());
        if (title->text() != m_gallery.title()) {
            title->setText(m_gallery.title());
            toolbar->fit();
        }
    };
    m_gallery.onChange(Model::anyChange, toolbar, refresh);
    refresh();
    return holder;
}

QWidget* GalleryPage::makeStepTools()
{
    const PlayModel& play = m_gallery.play();
    auto* tools = new QWidget;
    QLabel* turn = makeLabel({}, "muted", false);
    auto* score = new ScoreView(play);
    auto* playAgain = new PlayAgain(m_gallery.play(), m_gallery.classroom().player());
    QToolButton* why = makeToolButton(m_actions->showWhy);
    QToolButton* hint = makeToolButton(m_actions->hint);
    QToolButton* undo = makeToolButton(m_actions->undo);
    QToolButton* draw = makeToolButton(m_actions->draw);
    tools->setLayout(makeRow({turn, score, playAgain, why, hint, undo, draw}));
    const auto refresh = [=, this, &play] {
        const bool presenting = m_preferences.isPresenting();
        const bool teaches = m_gallery.classroom().player().isTeachingOn(galleryPage);
        const bool playing = (presenting || teaches) && !m_gallery.isCovered();
        showText(turn, playing && teaches && !play.players().areTwoPeople() ? play.headline() : QString());
        score->setVisible(playing && play.players().areTwoPeople() &&
                          (play.length() > 0 || !m_gallery.classroom().task().hasAnswer()));
        playAgain->setVisible(playing && play.record().isOver() &&
                              m_gallery.classroom().task().step().task == Task::None);
        why->setVisible(playing && !play.hidesAnswers());
        hint->setVisible(playing && !teaches && !play.hidesAnswers());
        draw->setVisible(playing);
        undo->setVisible(playing && presenting);
    };
    m_gallery.classroom().onChange(Model::anyChange, tools, refresh);
    connect(&m_preferences, &Preferences::presentingChanged, tools, refresh);
    refresh();
    return tools;
}

QWidget* GalleryPage::makeTable()
{
    auto* boardCard = new QWidget;
    setRole(boardCard, "card");
    auto* boardColumn = new QVBoxLayout(boardCard);
    boardColumn->setContentsMargins(8, 8, 8, 4);
    boardColumn->setSpacing(0);
    boardColumn->addWidget(m_board, 1);
    boardColumn->addWidget(m_moveBar);
    connect(&m_gallery.setup(), &Setup::openChanged, new WinBanner(m_gallery.play(), m_preferences, m_board),
            &QWidget::hide);
    m_columns = new QHBoxLayout;
    m_columns->setSpacing(10);
    m_columns->addWidget(boardCard);
    for (QWidget* side : QWidgetList{m_panels, m_setupCard}) {
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        side->setMinimumWidth(290);
        m_columns->addWidget(side, 2);
    }
    m_columns->setContentsMargins(0, 4, 0, 2);
    auto* table = new QWidget;
    table->setLayout(m_columns);
    return table;
}

void GalleryPage::showPanes()
{
    const bool teaches = m_gallery.classroom().player().isTeachingOn(galleryPage);
    const bool isForClass = m_preferences.isPresenting() || teaches;
    const bool showsWhy = m_actions->showWhy->isChecked() && !m_gallery.play().hidesAnswers();
    const bool edits = m_gallery.setup().isOpen();
    const bool changesView =
        m_tiles->isHidden() == m_gallery.showsTiles() || m_setupCard->isHidden() == edits;
    if (isForClass && showsWhy)
        m_panels->showTab(Panels::Tab::Why);
    m_tiles->setVisible(m_gallery.showsTiles());
    m_table->setVisible(!m_gallery.showsTiles());
    m_panels->setVisible(!edits && (!isForClass || showsWhy));
    m_setupCard->setVisible(edits);
    m_columns->setStretch(0, m_preferences.isPresenting() ? 2 : m_gallery.play().hidesAnswers() ? 5 : 3);
    m_moveBar->setVisible(!edits);
    setFocusProxy(m_gallery.showsTiles() ? m_tiles : m_board);
    if (changesView && isVisible())
        setFocus();
}

Figure GalleryPage::pictureOf(const JsonField& json, const QSizeF& size, const Look& look,
                              Progress& /*progress*/) const
{
    BoardScene scene = readRecord(json).scene();
    scene.drawings = readDrawings(json);
    return {{}, size, [=](QPainter& painter, int) {
                BoardPicture::of(scene, QRectF({}, size), look)->paint(painter);
            }};
}

QString GalleryPage::rulesHelp() const
{
    const Game::Info info = m_gallery.play().game().info();
    return m_gallery.showsTiles()
               ? helpSection(tr("More games"),
                             tr("Click a tile to play that game. Its rules stand beside its board."))
               : helpSection(info.title, info.rulesAndGoal() + u' ' + info.howToMove) +
                     helpSection(tr("Your own position"), info.notation);
}

void GalleryPage::escape()
{
    m_gallery.entry().setDraws(false);
    m_gallery.setup().finish();
}

Page::ApplyFile GalleryPage::readGameFile(const JsonField& json, const DocumentFile& file,
                                          Progress& /*progress*/)
{
    json.requireVersion(gameVersion);
    return [this, record = readRecord(json), file] {
        m_gallery.classroom().boards().show(galleryPage);
        m_gallery.play().load(record);
        m_gallery.document().markSaved(file);
        return true;
    };
}

} // namespace wythoff::gallery
