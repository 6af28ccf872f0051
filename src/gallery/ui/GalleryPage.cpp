#include "gallery/ui/GalleryPage.h"

#include "common/files/FileReading.h"
#include "common/text/InputError.h"
#include "common/text/NumberText.h"
#include "common/widgets/ActivityBar.h"
#include "common/widgets/Controls.h"
#include "common/widgets/HelpPage.h"
#include "common/widgets/Labels.h"
#include "common/widgets/ToolRow.h"
#include "common/widgets/WinBanner.h"
#include "gallery/model/Narration.h"
#include "gallery/model/PlayJson.h"
#include "gallery/render/ThermographPlot.h"
#include "gallery/ui/BoardView.h"
#include "gallery/ui/GalleryActions.h"
#include "gallery/ui/MoveBar.h"
#include "gallery/ui/Panels.h"
#include "gallery/ui/SetupCard.h"
#include "gallery/ui/StepBar.h"
#include "gallery/ui/Tiles.h"

#include <QAccessibleWidget>
#include <QFileInfo>

namespace wythoff::gallery {
namespace {

/// Left alone, the board is a "client", which screen readers pass over.
QAccessibleInterface* accessibleBoard(const QString& /*className*/, QObject* object)
{
    auto* board = qobject_cast<BoardView*>(object);
    return board != nullptr ? new QAccessibleWidget(board, QAccessible::Canvas) : nullptr;
}

} // namespace

GalleryPage::GalleryPage(Gallery& gallery, Preferences& preferences, Shell& shell)
    : m_gallery(gallery), m_preferences(preferences), m_actions(new GalleryActions(gallery, shell, this)),
      m_board(new BoardView(gallery.play(), gallery.entry(), gallery.setup(), preferences)),
      m_panels(new Panels(gallery.play(), gallery.moves(), preferences)),
      m_setupCard(new SetupCard(gallery.play(), gallery.setup())), m_moveBar(new MoveBar(gallery.entry())),
      m_stepBar(new StepBar(gallery.play(), gallery.lessons(), *m_actions, preferences)),
      m_tiles(makeTiles(gallery, m_actions->toQueen, m_actions->lessons, preferences))
{
    QAccessible::installFactory(accessibleBoard);
    setObjectName(QStringLiteral("gallery"));
    m_table = makeTable();
    auto* activityBar = new ActivityBar(gallery.play().activity());
    QLabel* position = makeLabel({}, "muted", false);
    position->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    position->setContentsMargins(10, 0, 0, 0);
    activityBar->addWidget(position, 1);
    const auto showPosition = [position, &gallery] {
        position->setText(gallery.showsTiles() || gallery.lessons().isOpen()
                              ? QString()
                              : tr("This position, as text: %1")
                                    .arg(leftToRight(textOf(gallery.play().record().board()).left(300))));
    };
    gallery.play().onChange(PlayModel::PositionChanged, position, showPosition);
    connect(&gallery, &Gallery::viewChanged, position, showPosition);
    connect(&gallery.lessons(), &LessonPlayer::changed, position, showPosition);
    showPosition();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tiles, 1);
    layout->addWidget(m_table, 1);
    layout->addWidget(activityBar);

    m_parts.menus = m_actions->menus;
    m_parts.documents = {&gallery.document()};
    m_parts.figures = {
        {tr("Board"), QStringLiteral("board"), [this](const Look& look, const auto& use) {
             BoardScene scene = m_board->scene();
             scene.openSpots.clear();
             use(boardFigure(m_gallery.play().game().info().title, scene, Figure::usualSide, look));
         }}};
    m_parts.figures.append({tr("Thermograph"), QStringLiteral("thermograph"),
                            [this](const Look& look, const auto& use) { drawThermograph(look, use); }});
    m_parts.chrome << activityBar;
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
    connect(&gallery, &Gallery::viewChanged, this, [this] {
        showPanes();
        if (isVisible())
            setFocus();
    });
    gallery.play().onChange(PlayModel::Started, this, &GalleryPage::showPanes);
    connect(&gallery.lessons(), &LessonPlayer::changed, this, &GalleryPage::showPanes);
    setPace();
    showPanes();
}

void GalleryPage::drawThermograph(const Look& look, const std::function<void(const Figure&)>& use)
{
    const std::optional<Appraisal>& appraisal = m_gallery.play().analysis().appraisal;
    if (!appraisal) {
        showMessage(
            tr("There is no thermograph: it needs a game with Left and Right whose value is on show."));
        return;
    }
    const QSizeF size(480, 400);
    use(plotFigure(tr("Thermograph"), plotThermograph(appraisal->thermograph, Plot::areaIn(size, look), look),
                   size, look));
}

QWidget* GalleryPage::makeToolbar()
{
    auto* toolbar = new ToolRow;
    QToolButton* redo = toolbar->makeShrinkable(m_actions->redo);
    QToolButton* undo = toolbar->makeShrinkable(m_actions->undo);
    QToolButton* hint = toolbar->makeShrinkable(m_actions->hint);
    QToolButton* edit = toolbar->makeShrinkable(m_actions->edit);
    QToolButton* newGame = toolbar->makeShrinkable(m_actions->playAgain);
    QToolButton* moreGames = toolbar->makeShrinkable(m_actions->moreGames);
    QToolButton* hideAnswers = toolbar->makeShrinkable(m_actions->hideAnswers);
    QLabel* title = makeLabel({}, "title", false);
    connect(this, &QWidget::windowTitleChanged, title, [toolbar, title](const QString& text) {
        title->setText(text);
        toolbar->fit();
    });
    toolbar->setRow(
        makeRow({moreGames, newGame, undo, redo, hint, edit, nullptr, title, nullptr, hideAnswers}),
        m_actions->present);
    m_parts.chrome << toolbar;
    return toolbar;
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
    announceWinners(m_board);
    m_columns = new QHBoxLayout;
    m_columns->setSpacing(10);
    m_columns->addWidget(boardCard);
    for (QWidget* side : QWidgetList{m_panels, m_setupCard}) {
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_columns->addWidget(side, 2);
    }
    auto* body = new QVBoxLayout;
    body->setContentsMargins(10, 10, 12, 8);
    body->setSpacing(8);
    body->addLayout(m_columns, 1);
    body->addWidget(m_stepBar);
    auto* table = new QWidget;
    auto* column = new QVBoxLayout(table);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeToolbar());
    column->addLayout(body, 1);
    return table;
}

void GalleryPage::announceWinners(QWidget* over)
{
    auto* banner = new WinBanner(m_preferences, over);
    const PlayModel& play = m_gallery.play();
    const auto announce = [this, banner, &play] {
        const Record& record = play.record();
        const std::optional<Side> winner = record.winner();
        const bool shows = record.isOver() && record.cursor() > 0 && !m_gallery.setup().isOpen();
        banner->announce(shows ? Narration(play).headline() : QString(), {},
                         winner ? std::optional(indexOf(*winner)) : std::nullopt);
    };
    connect(&m_gallery.setup(), &Setup::openChanged, banner, announce);
    play.onChange(PlayModel::PositionChanged, banner, [announce, banner, &play](int changes) {
        announce();
        if (const std::optional<Side> winner = play.record().winner();
            winner && (changes & PlayModel::Moved) != 0 &&
            !play.record().players().isComputer.at(indexOf(*winner)))
            banner->celebrate();
    });
    announce();
}

void GalleryPage::showPanes()
{
    const bool presenting = m_preferences.isPresenting();
    const bool edits = m_gallery.setup().isOpen();
    const bool teaches = m_gallery.lessons().isOpen();
    if (presenting && m_actions->showWhy->isChecked())
        m_panels->showTab(Panels::Tab::Why);
    m_tiles->setVisible(m_gallery.showsTiles());
    m_table->setVisible(!m_gallery.showsTiles());
    m_panels->setVisible(!edits && !teaches && (!presenting || m_actions->showWhy->isChecked()));
    m_setupCard->setVisible(edits);
    m_columns->setStretch(0, presenting ? 2 : 3);
    m_moveBar->setVisible(!edits);
    m_stepBar->setVisible(!edits && (presenting || teaches));
    setFocusProxy(m_gallery.showsTiles() ? m_tiles : m_board);
    setWindowTitle(m_gallery.showsTiles() ? tr("More games")
                   : teaches              ? m_gallery.lessons().lesson().title
                                          : m_gallery.play().game().info().title);
}

QString GalleryPage::caption() const
{
    return m_gallery.lessons().isOpen() ? m_gallery.lessons().step().caption : QString();
}

QString GalleryPage::rulesHelp() const
{
    const Game::Info info = m_gallery.play().game().info();
    QString html = helpSection(info.title, info.rules + u' ' + info.howToMove) +
                   helpSection(tr("Your own position"), info.notation);
    return m_gallery.showsTiles()
               ? helpSection(tr("More games"),
                             tr("Click a tile to play that game. Its rules stand beside its board."))
               : html;
}

void GalleryPage::escape()
{
    m_gallery.entry().cancel();
    m_gallery.setup().finish();
}

Page::Reader GalleryPage::readerFor(const QString& path)
{
    // The queen's page, which is asked next, reports a file that cannot be read.
    QByteArray bytes;
    try {
        if (QFileInfo(path).isFile())
            bytes = readDocumentFile(path);
    } catch (const InputError&) {
        return {};
    }
    if (!bytes.contains('"' + QByteArray(gameFormat) + '"'))
        return {};
    return [this, path, bytes = std::move(bytes)](Progress&) -> ApplyFile {
        return [this, record = readRecord(parseFile(gameFormat, bytes)),
                file = DocumentFile::holding(path, bytes)] {
            m_gallery.lessons().close();
            m_gallery.play().load(record);
            m_gallery.document().markSaved(file);
            return true;
        };
    };
}

} // namespace wythoff::gallery
