#include "queen/ui/QueenPage.h"

#include "common/widgets/Actions.h"
#include "queen/ui/CaptionBar.h"
#include "queen/ui/QueenHelp.h"
#include "queen/ui/SidePane.h"
#include "queen/ui/StatusLine.h"
#include "queen/ui/Toolbar.h"
#include "queen/ui/actions/LessonActions.h"
#include "queen/ui/actions/QueenExports.h"
#include "queen/ui/cards/RuleCard.h"
#include "queen/ui/dialogs/AnswersDialog.h"

#include <QAccessibleWidget>
#include <QFileInfo>
#include <QSplitter>
#include <QVBoxLayout>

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
    : m_workspace(workspace), m_preferences(preferences), m_shell(shell), m_splitter(new QSplitter)
{
    QAccessible::installFactory(accessibleView);
    GameModel& game = workspace.game();
    Stage& stage = workspace.stage();
    const SnapshotModel& snapshots = workspace.snapshots();
    BoardController& controller = workspace.controller();
    auto* board = new BoardView(workspace, preferences);
    m_side = new SidePane(workspace, preferences);

    const auto addMenu = [this](const QString& title) {
        return m_parts.menus.emplace_back(new QMenu(title, this));
    };
    auto* play =
        new GameActions({game, stage, snapshots, controller, workspace.hints(), workspace.messages()},
                        preferences, this, addMenu(tr("&Game")));
    auto* view =
        new ViewActions(stage, snapshots, workspace.coverage(), *board, shell, this, addMenu(tr("&View")));
    auto* classroom =
        new ClassActions(workspace.classroom(), stage, controller, shell, this, addMenu(tr("&Class")));
    auto* lessons = new LessonActions(workspace.lesson(), workspace.lessonDocument(), game, stage, shell,
                                      this, addMenu(tr("&Lessons")));
    auto* exports =
        new QueenExports(game, snapshots, {*board, m_side->chart(), m_side->graph()}, shell, *this);

    m_showRule = play->showRule;
    m_ruleCard = new RuleCard(
        game, stage, workspace.comparison(), preferences,
        makeAction(
            this, tr("Close the rule’s details"), {}, [this] { m_showRule->setChecked(false); }, "close"));
    auto* toolbar = new Toolbar(game, *play, *view, *classroom);
    auto* statusLine = new StatusLine(game, stage, snapshots, workspace.coverage(), *board, *view);
    m_captionBar = new CaptionBar(game, stage, workspace.classroom(), controller, preferences,
                                  {*play, *view, *classroom, lessons->closeLesson});
    layOut(toolbar, board, statusLine);
    setFocusProxy(board);

    m_parts.documents = {&workspace.gameDocument(), &workspace.lessonDocument()};
    m_parts.figures = exports->figures();
    m_parts.exportActions = {exports->table};
    m_parts.fileActions = {exports->worksheet};
    m_parts.chrome = {toolbar, statusLine};
    m_parts.rulesHelp = QueenHelp::rules();
    m_parts.keysHelp = QueenHelp::keys();

    const auto setPace = [&game, &preferences] { game.setPace(preferences.paceMilliseconds()); };
    connect(&preferences, &Preferences::paceChanged, this, setPace);
    connect(&preferences, &Preferences::presentingChanged, this, &QueenPage::showPanes);
    connect(m_showRule, &QAction::toggled, this, &QueenPage::showPanes);
    connect(&stage, &Stage::panelChanged, this, &QueenPage::showPanes);
    connect(&snapshots, &SnapshotModel::posed, this, &QueenPage::showPanes);
    connect(&workspace.lesson(), &LessonModel::changed, this, &QueenPage::showPanes);
    connect(&game, &GameModel::started, this, &QueenPage::showTitle);
    connect(&workspace.lesson(), &LessonModel::changed, this, &QueenPage::showTitle);
    setPace();
    showPanes();
    showTitle();
}

void QueenPage::layOut(QWidget* toolbar, QWidget* board, QWidget* statusLine)
{
    auto* boardColumn = new QWidget;
    auto* column = new QVBoxLayout(boardColumn);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_ruleCard);
    column->addWidget(board, 1);
    m_splitter->addWidget(boardColumn);
    m_splitter->addWidget(m_side);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(6);

    auto* body = new QVBoxLayout;
    body->setContentsMargins(10, 6, 12, 6);
    body->addWidget(m_splitter, 1);
    body->addWidget(m_captionBar);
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
    m_preferences.setLayout("splitter", m_splitter->saveState());
}

void QueenPage::showPanes()
{
    const bool presenting = m_preferences.isPresenting();
    m_side->setVisible(!presenting || m_workspace.stage().staging().panel != Panel::None ||
                       m_workspace.practice().isActive());
    m_ruleCard->setVisible(m_showRule->isChecked() && !presenting);
    m_captionBar->setVisible(presenting || m_workspace.lesson().isOpen());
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
        m_workspace.stage().select({});
    m_workspace.controller().setTool(BoardController::Tool::None);
}

Page::Reader QueenPage::readerFor(const QString& path)
{
    if (looksLikeDocument(path)) {
        return [this, path](Progress& progress) -> Take {
            const QByteArray bytes = readDocumentFile(path);
            return [this, document = parseDocument(bytes, progress),
                    file = DocumentFile::holding(path, bytes)] { return take(document, file); };
        };
    }
    return [this, path, variant = m_workspace.game().variant()](Progress& progress) -> Take {
        const auto answers =
            std::make_shared<AnswersModel::Answers>(AnswersModel::answerFile(path, variant, progress));
        return [this, path, variant, answers] {
            (new AnswersDialog(m_workspace.stage(), m_workspace.snapshots(), QFileInfo(path).fileName(),
                               variant, std::move(*answers), this))
                ->show();
            return true;
        };
    };
}

bool QueenPage::take(const Document& document, const DocumentFile& file)
{
    if (const auto* game = std::get_if<SavedGame>(&document)) {
        m_workspace.game().load(*game);
        m_workspace.stage().setMode(Mode::Play);
        m_workspace.stage().frame({}, {});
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
