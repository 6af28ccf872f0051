#include "queen/model/classroom/QueenBoard.h"

#include "queen/io/WorkJson.h"
#include "queen/model/Narration.h"
#include "queen/text/SquareText.h"

namespace wythoff {

QueenBoard::QueenBoard(GameModel& game, DisplayModel& display, Discovery& discovery, QueenTasks& tasks,
                       GameDocument& document)
    : m_game(game), m_display(display), m_discovery(discovery), m_tasks(tasks), m_document(document)
{
    display.deriveOn(DisplayModel::ModeChanged, this, [this] { setInFront(m_isInFront); });
    game.onChange(anyChange, this, [this] { announce(WorkChanged); });
    connect(&document, &GameDocument::changed, this, [this] { announce(WorkChanged); });
    display.onChange(anyChange, this, [this](int changes) {
        const bool isAttempt = (changes & (DisplayModel::MarksChanged | DisplayModel::ChartChanged)) != 0;
        announce(changes == DisplayModel::ViewChanged ? ViewChanged
                                                      : WorkChanged | (isAttempt ? AttemptChanged : 0));
    });
}

void QueenBoard::setInFront(bool inFront)
{
    m_isInFront = inFront;
    m_game.computer().setHeld(!inFront || m_display.mode() != Mode::Play);
}

QString QueenBoard::standing() const
{
    const Narration narration(m_game, m_display);
    if (m_display.mode() == Mode::Discover)
        return m_discovery.sieveText();
    if (m_display.mode() == Mode::Explore)
        return narration.describe(m_display.state().selection.value_or(m_game.position().queen()));
    return narration.headlineSentence() + u' ' + narration.standing() + u' ' + narration.imitationCounts();
}

Scene QueenBoard::currentScene() const
{
    return {m_game.variant(), m_game.position().queens, m_game.players(),
            m_display.view(), m_display.chartSide(),    m_display.state()};
}

QJsonObject QueenBoard::scene() const
{
    return toJson(currentScene());
}

void QueenBoard::enter(const Scene& scene)
{
    const std::array<bool, 2>& isComputer = scene.players.isComputer;
    m_game.start(scene.variant, scene.queens, scene.players, isComputer[0] && !isComputer[1] ? 1 : 0);
    m_game.setMatch({m_game.match().names});
    m_display.setState(scene.display);
    m_display.frame(scene.view, scene.chartSide);
}

LessonBoard::Likeness QueenBoard::likenessTo(const QJsonObject& scene) const
{
    const Scene& other = m_tasks.read(scene);
    if (m_game.variant() != other.variant)
        return Likeness::OtherGame;
    return m_game.history().start().queens == other.queens && m_game.players() == other.players
               ? Likeness::Same
               : Likeness::OtherPosition;
}

QJsonObject QueenBoard::work() const
{
    Scene scene = currentScene();
    scene.view = m_display.framedView();
    return workToJson(m_game.game(), scene, m_display.shownLayers(), m_document.file());
}

void QueenBoard::resume(const QJsonObject& work, Revealed revealed)
{
    Progress progress;
    const Work kept = readWork(JsonField(work), progress);
    DisplayState state = kept.scene.display;
    const DisplayState now = m_display.state();
    if (revealed == Revealed::StayAsTheyAre || state.hideAnswers != now.hideAnswers) {
        state.layers =
            (state.layers & plainLayers) | ((now.hideAnswers ? now.layers : kept.shownLayers) & ~plainLayers);
        state.listedPairs = now.listedPairs;
        state.askedValue = now.askedValue;
        state.sieveSteps = now.hideAnswers && !state.hideAnswers ? 0 : state.sieveSteps;
        state.hideAnswers = now.hideAnswers;
    }
    m_game.load(kept.game);
    m_document.markSaved(kept.file);
    m_display.setShownLayers(kept.shownLayers);
    m_display.setState(state);
    m_display.frame(kept.scene.view, kept.scene.chartSide);
}

void QueenBoard::reset()
{
    m_game.restart(m_game.players(), m_game.beginner());
    m_game.setWayBack({});
    m_game.setMatch({});
    m_display.reset();
}

void QueenBoard::checkScene(const JsonField& scene) const
{
    readScene(scene);
}

void QueenBoard::checkWork(const JsonField& work, Progress& progress) const
{
    readWork(work, progress);
}

LessonBoard::Summary QueenBoard::summarise(const JsonField& work) const
{
    constexpr int hardToRetype = 1000;
    const Scene scene = readScene(work["scene"]);
    return {scene.variant.isTyped() ? scene.variant.family().name : "",
            scene.variant.title() + " · " + shortText(scene.queens.front()),
            !work["game"]["moves"].value().toArray().isEmpty() || !scene.display.marks.empty() ||
                !scene.display.drawings.empty() || scene.variant.isTyped() || scene.queens.size() > 1 ||
                scene.queens.front().larger() > hardToRetype,
            work["scene"].object()};
}

bool QueenBoard::addsTo(const QJsonObject& scene, const QJsonObject& work) const
{
    const Scene own = readScene(JsonField(scene));
    const Scene now = readScene(JsonField(work)["scene"]);
    return !work["game"]["moves"].toArray().isEmpty() || now.queens != own.queens ||
           now.display.marks != own.display.marks || now.display.drawings != own.display.drawings;
}

bool QueenBoard::showsResults(const QJsonObject& scene) const
{
    const DisplayState display = readScene(JsonField(scene)).display;
    const bool showsWork =
        display.mode == Mode::Discover && (display.sieveSteps > 0 || !display.marks.empty());
    return display.hideAnswers && (showsWork || display.listedPairs > 0 || display.panel == Panel::Digits ||
                                   display.layers.testAnyFlags(~plainLayers));
}

QString QueenBoard::rulesOf(const QJsonObject& scene) const
{
    return rulesText(readScene(JsonField(scene)).variant);
}

bool QueenBoard::revealsMoreThan(const LessonStep& step) const
{
    const DisplayState& own = m_tasks.read(step.scene).display;
    return !(own.layers | plainLayers).testFlags(m_display.state().layers) ||
           m_display.state().sieveSteps > own.sieveSteps;
}

// A step that has begun the sieve runs it until its view is full.
bool QueenBoard::canAdvance(const LessonStep* step, int offset) const
{
    const int steps = m_discovery.sieveSteps();
    if (step == nullptr)
        return steps + offset >= 0 && steps + offset <= m_discovery.lastSieveStep();
    const Scene& scene = m_tasks.read(step->scene);
    if (scene.display.sieveSteps == 0 || offset < 0)
        return scene.display.sieveSteps > 0 && steps > scene.display.sieveSteps;
    return scene.view && m_display.mode() == Mode::Discover &&
           sieveGoesOn(m_game.judge().solution(), steps, *scene.view);
}

} // namespace wythoff
