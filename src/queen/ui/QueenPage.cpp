#include "queen/ui/QueenPage.h"

#include "classroom/ui/LessonActions.h"
#include "common/files/FileReading.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Labels.h"
#include "queen/io/SceneJson.h"
#include "queen/render/Figures.h"
#include "queen/ui/BoardAndPiles.h"
#include "queen/ui/QueenHelp.h"
#include "queen/ui/RulePicker.h"
#include "queen/ui/SheetPicture.h"
#include "queen/ui/SidePane.h"
#include "queen/ui/StatusLine.h"
#include "queen/ui/StepTools.h"
#include "queen/ui/Toolbar.h"
#include "queen/ui/actions/QueenExports.h"
#include "queen/ui/cards/RuleCard.h"
#include "queen/ui/dialogs/AnswersDialog.h"

#include <QAccessibleWidget>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QSplitter>
#include <QTimer>
#include <QVBoxLayout>
#include <sstream>

namespace wythoff {

namespace {

/// Left alone, these views are "fillers", which screen readers pass over in silence.
QAccessibleInterface* accessibleView(const QString& /*className*/, QObject* object)
{
    if (auto* board = qobject_cast<BoardView*>(object))
        return new QAccessibleWidget(board, QAccessible::Canvas);
    if (qobject_cast<ChartView*>(object) != nullptr || qobject_cast<GraphView*>(object) != nullptr)
        return new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Chart);
    return nullptr;
}

} // namespace

QueenPage::QueenPage(Workspace& workspace, Preferences& preferences, Shell& shell, LessonActions& lessons)
    : m_workspace(workspace), m_preferences(preferences), m_splitter(new QSplitter),
      m_message(makeLabel({}, "toast")), m_pasting(workspace.activity())
{
    QAccessible::installFactory(accessibleView);
    setObjectName(firstPage);
    GameModel& game = workspace.game();
    DisplayModel& display = workspace.display();
    const SnapshotModel& snapshots = workspace.snapshots();
    BoardController& controller = workspace.controller();
    auto* board = new BoardView(game, display, snapshots, controller, workspace.messages(), preferences);
    m_board = board;
    m_boardAndPiles = new BoardAndPiles(board, game, display, controller, preferences);

    const auto addMenu = [this](const QString& title) {
        return m_parts.menus.emplace_back(new QMenu(title, this));
    };
    auto* play = new GameActions({game, display, snapshots, controller, workspace.hints(),
                                  workspace.messages(), workspace.classroom()},
                                 preferences, shell, this, addMenu(tr("&Game")));
    QAction* moreGames = makeAction(this, tr("M&ore games"), {QKeySequence("Ctrl+K")},
                                    [&shell] { shell.showPageNamed(QStringLiteral("gallery")); });
    m_parts.menus.front()->insertActions(m_parts.menus.front()->actions().at(2),
                                         {moreGames, lessons.challenges, lessons.earlierGames});
    m_view = new ViewActions(display, snapshots, workspace.scheduler(), *board, shell, lessons.hideAnswers,
                             this, addMenu(tr("&View")));
    auto* teach = new ClassActions(workspace.classroom(), display, snapshots, workspace.discovery(),
                                   controller, workspace.messages(), this);

    m_side = new SidePane(workspace, preferences, lessons, moreGames);
    auto* exports =
        new QueenExports(game, snapshots, {*board, m_side->chart(), m_side->graph()}, shell, *this);

    m_showRule = play->showRule;
    m_ruleCard = new RuleCard(
        game, display, snapshots, workspace.comparison(), preferences,
        makeAction(
            this, tr("Close the rule’s details"), {}, [this] { m_showRule->setChecked(false); }, "close"));
    auto* picker = new RulePicker(game, workspace.classroom().earlier(), snapshots, preferences);
    connect(picker, &RulePicker::picked, this, [this, &game] {
        if (!game.variant().isTyped())
            return;
        m_showRule->setChecked(true); // It is of no use until it is written.
        m_ruleCard->beginTyping();
    });
    // The new rule goes to the pupil's own game, which has an opponent, and not to a challenge.
    connect(picker, &RulePicker::picking, &workspace.classroom().challenges(), &Challenges::leave);
    connectRuleCard();
    m_parts.toolbar = new Toolbar(picker, *play, *m_view, shell.presentAction());
    m_parts.statusBar = new StatusLine(game, display, snapshots, workspace.scheduler(), *board, *m_view);
    m_parts.stepTools = new StepTools(workspace, preferences, *play, *m_view, *teach);
    m_parts.classActions = teach->all;
    layOut();

    m_parts.game = &workspace.gameDocument();
    m_parts.format = gameFormat;
    m_parts.reader = std::bind_front(&QueenPage::readGameFile, this);
    m_parts.figures = exports->figures();
    m_parts.exportActions = {exports->table};
    m_parts.fileActions = {exports->worksheet, makeAction(this, tr("Paste a l&ist of positions"),
                                                          {QKeySequence::Paste}, [this] { pasteList(); })};
    offerHelp(lessons.coursePlan);
    connectMessages();

    const auto setPace = [&game, &preferences] { game.computer().setPace(preferences.paceMilliseconds()); };
    connect(&preferences, &Preferences::paceChanged, this, setPace);
    connect(&preferences, &Preferences::presentingChanged, this, &QueenPage::showPanes);
    connect(m_showRule, &QAction::toggled, this, &QueenPage::showPanes);
    workspace.classroom().onChange(Model::anyChange, this, &QueenPage::showPanes);
    setPace();
    showPanes();
}

// The board shows them itself, but a step may leave it out.
void QueenPage::connectMessages()
{
    auto* timer = new QTimer(this);
    timer->setSingleShot(true);
    connect(timer, &QTimer::timeout, m_message, &QWidget::hide);
    connect(&m_workspace.messages(), &Messages::posted, this, [this, timer](const QString& text) {
        showText(m_message, m_board->isVisible() ? QString() : text);
        timer->start(Messages::shownMilliseconds);
    });
    m_workspace.snapshots().onChange(SnapshotModel::PositionChanged, m_message, &QWidget::hide);
}

void QueenPage::connectRuleCard()
{
    const GameModel& game = m_workspace.game();
    game.onChange(GameModel::AnalysisChanged, this, [this, &game, told = QString()]() mutable {
        if (std::exchange(told, game.ruleFault()) != game.ruleFault() && !told.isEmpty())
            m_showRule->setChecked(true); // The card names the fault.
    });
    m_workspace.classroom().player().onChange(LessonPlayer::LessonOpened, this,
                                              [this] { m_showRule->setChecked(false); });
    // The toolbar and the tabs take no focus, so their letter keys would go on into the formula.
    m_workspace.display().onChange(DisplayModel::ModeChanged | DisplayModel::PanelChanged, this, [this] {
        if (m_ruleCard->isAncestorOf(focusWidget()))
            setFocus();
    });
}

void QueenPage::offerHelp(QAction* coursePlan)
{
    m_parts.rulesHelp = QueenHelp::rules();
    m_parts.keysHelp = QueenHelp::keys();
    m_parts.helpActions = {makeAction(this, tr("&Welcome card"), {},
                                      [this] {
                                          m_preferences.setPresenting(false);
                                          m_workspace.display().setSubject(ShownPart::Board);
                                          m_workspace.classroom().challenges().setListed(false);
                                          m_workspace.welcome().show();
                                      }),
                           coursePlan};
}

void QueenPage::layOut()
{
    auto* boardColumn = new QWidget;
    auto* column = new QVBoxLayout(boardColumn);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_ruleCard);
    column->addWidget(m_boardAndPiles, 1);
    m_splitter->addWidget(boardColumn);
    m_splitter->addWidget(m_side);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(6);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(m_splitter, 1);
    layout->addWidget(m_message);
    m_message->hide();
    if (!m_splitter->restoreState(m_preferences.layout("splitter")))
        m_splitter->setSizes({5700, 4300});
}

void QueenPage::storeLayout()
{
    if (m_side->isVisible() && m_boardAndPiles->isVisible())
        m_preferences.setLayout("splitter", m_splitter->saveState());
}

void QueenPage::showPanes()
{
    const bool presenting = m_preferences.isPresenting();
    const LessonPlayer& player = m_workspace.classroom().player();
    const DisplayState& state = m_workspace.display().state();
    const bool panelAlone = state.subject == ShownPart::Panel;
    m_splitter->widget(0)->setVisible(!panelAlone);
    // A panel that the step did not ask for could give its answer away.
    const bool followsStep = presenting || player.isTeachingOn(firstPage);
    m_side->setVisible(
        !followsStep || panelAlone ||
        (state.panel != Panel::None && !m_workspace.snapshots().current().leavesEmpty(state.panel)));
    m_ruleCard->setVisible(m_showRule->isChecked() && !presenting);
    m_view->setHasCaption(player.step() != nullptr);
    setFocusProxy(panelAlone ? &m_side->chart() : m_boardAndPiles);
}

Figure QueenPage::pictureOf(const JsonField& json, const QSizeF& size, const Look& look,
                            Progress& progress) const
{
    const Scene scene = readScene(json);
    if (!look.isThumbnail)
        return sheetPicture(scene, size, look, progress);
    const Position position = scene.variant.rules().start(scene.queens);
    const DisplayState state{.hideAnswers = true,
                             .layers = Layer::Squares | Layer::Queens,
                             .marks = scene.display.marks,
                             .drawings = scene.display.drawings};
    Viewport viewport;
    viewport.setPane(QRectF({}, size));
    viewport.show(scene.view.value_or(regionOfGame(position)));
    return boardFigure(
        Snapshot::of(scene.variant, scene.variant.method().solve(0, progress), position, state), viewport,
        size, look);
}

void QueenPage::escape()
{
    if (!m_preferences.isPresenting())
        m_workspace.display().select({});
    m_workspace.controller().setTool(BoardController::Tool::None);
}

Page::ApplyFile QueenPage::readGameFile(const JsonField& json, const DocumentFile& file, Progress& progress)
{
    json.requireVersion(gameVersion);
    return [this, game = readGame(json, progress), file] {
        m_workspace.classroom().boards().show(firstPage);
        m_workspace.game().load(game);
        m_workspace.display().setMode(Mode::Play);
        m_workspace.display().frame({}, {});
        m_workspace.gameDocument().markSaved(file);
        return true;
    };
}

Page::Reader QueenPage::listReader(const QString& path)
{
    return [this, path, variant = m_workspace.game().variant()](Progress& progress) {
        std::filebuf source = openToRead(path);
        return readList(source, QFileInfo(path).fileName(), variant, progress);
    };
}

Page::ApplyFile QueenPage::readList(std::streambuf& source, const QString& name, const Variant& variant,
                                    Progress& progress)
{
    const auto answers =
        std::make_shared<AnswersModel::Answers>(AnswersModel::answerList(source, variant, progress));
    return [this, name, variant, answers] {
        m_workspace.classroom().boards().show(firstPage);
        (new AnswersDialog(m_workspace.display(), m_workspace.snapshots(), name, variant, std::move(*answers),
                           this))
            ->show();
        return true;
    };
}

void QueenPage::pasteList()
{
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty()) {
        showMessage(tr("There is nothing to paste: copy a list of positions first."));
        return;
    }
    m_pasting.start(
        tr("Reading the pasted list"),
        [this, text, variant = m_workspace.game().variant()](Progress& progress) {
            std::stringbuf source(text.toStdString());
            return readList(source, tr("the pasted list"), variant, progress);
        },
        [](const ApplyFile& show) { show(); });
}

} // namespace wythoff
