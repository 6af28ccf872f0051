#include "queen/ui/QueenPage.h"

#include "common/files/FileReading.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Labels.h"
#include "queen/ui/BoardAndPiles.h"
#include "queen/ui/CaptionBar.h"
#include "queen/ui/QueenHelp.h"
#include "queen/ui/RulePicker.h"
#include "queen/ui/SidePane.h"
#include "queen/ui/StatusLine.h"
#include "queen/ui/Toolbar.h"
#include "queen/ui/actions/LessonActions.h"
#include "queen/ui/actions/QueenExports.h"
#include "queen/ui/cards/LessonEditor.h"
#include "queen/ui/cards/RuleCard.h"
#include "queen/ui/dialogs/AnswersDialog.h"
#include "queen/ui/lesson/NotesWindow.h"
#include "queen/ui/lesson/SlideCard.h"
#include "queen/ui/lesson/TaskBar.h"

#include <QAccessibleWidget>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QSplitter>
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

QueenPage::QueenPage(Workspace& workspace, Preferences& preferences, Shell& shell)
    : m_workspace(workspace), m_preferences(preferences), m_shell(shell), m_splitter(new QSplitter),
      m_message(makeLabel({}, "toast")), m_pasting(workspace.activity())
{
    QAccessible::installFactory(accessibleView);
    setObjectName(QStringLiteral("queen"));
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
                                  workspace.messages(), workspace.classroom().ladder()},
                                 preferences, shell, this, addMenu(tr("&Game")));
    QAction* moreGames = makeAction(this, tr("M&ore games"), {QKeySequence("Ctrl+K")},
                                    [&shell] { shell.showPageNamed(QStringLiteral("gallery")); });
    m_parts.menus.front()->insertAction(m_parts.menus.front()->actions().at(3), moreGames);
    auto* view =
        new ViewActions(display, snapshots, workspace.scheduler(), *board, shell, this, addMenu(tr("&View")));
    auto* classroom =
        new ClassActions(workspace.classroom(), display, controller, shell, this, addMenu(tr("&Class")));
    auto* lessons = new LessonActions(workspace.classroom(), workspace.lessonDocument(), game, display, shell,
                                      this, addMenu(tr("&Lessons")));
    m_view = view;
    m_lessons = lessons;
    m_side = new SidePane(workspace, preferences, *play, *lessons, moreGames);
    auto* exports =
        new QueenExports(game, snapshots, {*board, m_side->chart(), m_side->graph()}, shell, *this);

    m_showRule = play->showRule;
    m_ruleCard = new RuleCard(
        game, display, workspace.comparison(), preferences,
        makeAction(
            this, tr("Close the rule’s details"), {}, [this] { m_showRule->setChecked(false); }, "close"));
    auto* picker = new RulePicker(game, snapshots, preferences);
    connect(picker, &RulePicker::picked, this, [this] { m_showRule->setChecked(true); });
    // The new rule goes to the pupil's own game, which has an opponent, and not to a challenge.
    connect(picker, &RulePicker::picking, &workspace.classroom().ladder(), &Ladder::leave);
    connectRuleCard();
    auto* toolbar = new Toolbar(picker, *play, *view, *classroom);
    auto* statusLine = new StatusLine(game, display, snapshots, workspace.scheduler(), *board, *view);
    m_captionBar = new CaptionBar(game, display, workspace.classroom(), preferences,
                                  {*play, *view, *classroom, lessons->closeLesson});
    m_slide = new SlideCard(workspace.classroom(), lessons->closeLesson);
    layOut(toolbar, statusLine);

    m_parts.documents = {&workspace.gameDocument(), &workspace.lessonDocument()};
    m_parts.figures = exports->figures();
    m_parts.exportActions = {exports->table};
    m_parts.fileActions = {exports->worksheet, makeAction(this, tr("Paste a l&ist of positions"),
                                                          {QKeySequence::Paste}, [this] { pasteList(); })};
    m_parts.chrome = {toolbar, statusLine};
    m_parts.notes = new NotesWindow(workspace.classroom(), *classroom, preferences, shell, this);
    connect(lessons->showNotes, &QAction::triggered, m_parts.notes, &QWidget::show);
    offerHelp();

    Ladder& ladder = workspace.classroom().ladder();
    ladder.setSolvedKeys(preferences.progress(challengesId));
    connect(&ladder, &Ladder::solvedChanged, this,
            [&] { preferences.setProgress(challengesId, ladder.solvedKeys()); });
    connect(&workspace.messages(), &Messages::posted, this,
            [this](const QString& text) { showText(m_message, m_board->isVisible() ? QString() : text); });
    snapshots.onChange(SnapshotModel::PositionChanged, m_message, &QWidget::hide);

    const auto setPace = [&game, &preferences] { game.computer().setPace(preferences.paceMilliseconds()); };
    connect(&preferences, &Preferences::paceChanged, this, setPace);
    connect(&preferences, &Preferences::presentingChanged, this, &QueenPage::showPanes);
    connect(m_showRule, &QAction::toggled, this, &QueenPage::showPanes);
    display.onChange(DisplayModel::PanelChanged, this, &QueenPage::showPanes);
    connect(lessons, &LessonActions::editingChanged, this, &QueenPage::showPanes);
    connect(&workspace.classroom().player(), &LessonPlayer::summaryChanged, this, &QueenPage::showPanes);
    connect(&workspace.lesson(), &LessonModel::stepEntered, this, &QueenPage::focusSubject,
            Qt::QueuedConnection);
    connect(&workspace.lesson(), &LessonModel::changed, this, &QueenPage::showPanes);
    game.onChange(GameModel::Started, this, &QueenPage::showTitle);
    connect(&workspace.lesson(), &LessonModel::changed, this, &QueenPage::showTitle);
    setPace();
    showPanes();
    showTitle();
}

void QueenPage::connectRuleCard()
{
    const GameModel& game = m_workspace.game();
    game.onChange(GameModel::AnalysisChanged, this, [this, &game, told = QString()]() mutable {
        if (std::exchange(told, game.ruleFault()) != game.ruleFault() && !told.isEmpty())
            m_showRule->setChecked(true); // The card names the fault.
    });
    connect(&m_workspace.lesson(), &LessonModel::opening, this, [this] { m_showRule->setChecked(false); });
    // The toolbar and the tabs take no focus, so their letter keys would go on into the formula.
    m_workspace.display().onChange(DisplayModel::ModeChanged | DisplayModel::PanelChanged, this, [this] {
        if (m_ruleCard->isAncestorOf(focusWidget()))
            setFocus();
    });
}

void QueenPage::offerHelp()
{
    m_parts.rulesHelp = QueenHelp::rules();
    m_parts.keysHelp = QueenHelp::keys();
    m_parts.helpActions = {makeAction(this, tr("&Welcome card"), {},
                                      [this] {
                                          m_preferences.setPresenting(false);
                                          m_workspace.display().setSubject(ShownPart::Board);
                                          m_workspace.classroom().ladder().setListed(false);
                                          m_workspace.classroom().welcome().show();
                                      }),
                           m_lessons->coursePlan};
}

void QueenPage::layOut(QWidget* toolbar, QWidget* statusLine)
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

    auto* forClass = new QVBoxLayout;
    forClass->setSpacing(6);
    forClass->addWidget(m_splitter, 1);
    forClass->addWidget(m_slide, 1);
    forClass->addWidget(m_message);
    forClass->addWidget(m_captionBar);
    m_message->hide();
    auto* body = new QHBoxLayout;
    body->setContentsMargins(10, 6, 12, 6);
    body->setSpacing(6);
    body->addWidget(m_lessons->editor);
    body->addLayout(forClass, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(toolbar);
    layout->addLayout(body, 1);
    layout->addWidget(statusLine);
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
    const LessonModel& lesson = m_workspace.lesson();
    const DisplayState& state = m_workspace.display().state();
    const bool showsSlide = lesson.step() != nullptr && (m_workspace.classroom().player().isAtSummary() ||
                                                         state.subject == ShownPart::Caption);
    const bool panelAlone = state.subject == ShownPart::Panel;
    m_slide->setVisible(showsSlide);
    m_splitter->setVisible(!showsSlide);
    m_splitter->widget(0)->setVisible(!panelAlone);
    // A panel that the step did not ask for could give its answer away.
    const bool followsStep = presenting || (m_workspace.classroom().isTeaching() && !m_lessons->isEditing());
    m_side->setVisible(!followsStep || panelAlone || state.panel != Panel::None);
    m_ruleCard->setVisible(m_showRule->isChecked() && !presenting);
    m_captionBar->setVisible(presenting || lesson.isOpen());
    m_lessons->editor->setVisible(m_lessons->isEditing() && !presenting);
    m_view->setHasCaption(lesson.step() != nullptr);
    setFocusProxy(showsSlide ? m_slide : panelAlone ? &m_side->chart() : m_boardAndPiles);
}

void QueenPage::focusSubject()
{
    if (!m_lessons->editor->isVisible() && !m_captionBar->taskBar().focusNumber())
        setFocus();
}

bool QueenPage::hasNotes() const
{
    return m_workspace.classroom().isTeaching();
}

void QueenPage::showTitle()
{
    const LessonModel& lesson = m_workspace.lesson();
    setWindowTitle(lesson.isOpen() ? lesson.lesson().title : m_workspace.game().variant().title());
}

QString QueenPage::caption() const
{
    const LessonStep* step = m_workspace.lesson().step();
    return step != nullptr ? step->caption : QString();
}

void QueenPage::escape()
{
    if (!m_preferences.isPresenting())
        m_workspace.display().select({});
    m_workspace.controller().setTool(BoardController::Tool::None);
}

Page::Reader QueenPage::readerFor(const QString& path)
{
    if (looksLikeDocument(path)) {
        return [this, path](Progress& progress) -> ApplyFile {
            const QByteArray bytes = readDocumentFile(path);
            return [this, document = parseDocument(bytes, progress),
                    file = DocumentFile::holding(path, bytes)] { return take(document, file); };
        };
    }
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

bool QueenPage::take(const Document& document, const DocumentFile& file)
{
    if (const auto* game = std::get_if<SavedGame>(&document)) {
        m_workspace.game().load(*game);
        m_workspace.display().setMode(Mode::Play);
        m_workspace.display().frame({}, {});
        m_workspace.gameDocument().markSaved(file);
    } else if (!m_shell.mayDrop(m_workspace.lessonDocument())) {
        return false;
    } else if (const auto* lesson = std::get_if<Lesson>(&document)) {
        m_workspace.lesson().open(*lesson);
        m_workspace.lesson().markSaved(file);
    } else {
        m_workspace.lesson().close();
        m_workspace.restore(std::get<LastState>(document));
    }
    return true;
}

} // namespace wythoff
