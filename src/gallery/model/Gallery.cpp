#include "gallery/model/Gallery.h"

#include "common/text/InputError.h"
#include "gallery/games/Catalogue.h"
#include "gallery/model/Narration.h"

namespace wythoff::gallery {

Gallery::Gallery(Classroom& classroom) : m_classroom(classroom)
{
    const auto announceWork = [this] { announce(WorkChanged); };
    m_play.onChange(anyChange, this, [this](int changes) {
        m_showsTiles = m_showsTiles && (changes & PlayModel::Started) == 0;
        followView();
    });
    connect(&m_setup, &Setup::openChanged, this, &Gallery::followView);
    connect(&m_setup, &Setup::changed, this, announceWork);
    connect(&m_entry, &MoveEntry::drawingsChanged, this, announceWork);
    connect(&m_document, &GameDocument::changed, this, announceWork);
    connect(&m_tasks, &GalleryTasks::solved, this, announceWork);
    connect(&m_setup, &Setup::aboutToLose, this, [this] { m_classroom.boards().keepAsReplaced(*this); });
    classroom.boards().add(*this);
}

void Gallery::openGame(const GamePtr& game)
{
    Boards& boards = m_classroom.boards();
    if (game->family() != m_play.game().family()) {
        if (const std::optional<EarlierGame> earlier =
                boards.earlier().latest(page() + u'/' + game->family()))
            boards.bringBack(*earlier);
        else
            m_play.load(Record({game,
                                game->read(game->info().starts.front()),
                                {m_play.players().isComputer, firstPlayers.skill},
                                {},
                                0,
                                m_play.players().isYou(1) ? Side::Right : Side::Left,
                                {m_play.match().names}}));
        m_play.setWayBack({});
    }
    setShowsTiles(false);
}

void Gallery::setShowsTiles(bool shows)
{
    if (shows)
        m_setup.finish();
    m_showsTiles = shows;
    followView();
}

void Gallery::setInFront(bool inFront)
{
    m_isInFront = inFront;
    setShowsTiles(m_showsTiles && !inFront);
}

void Gallery::followView()
{
    m_document.setDraft(m_setup.isOpen());
    m_play.setActive(m_isInFront && !isCovered());
    announce(WorkChanged);
}

QString Gallery::standing() const
{
    const Narration narration(m_play);
    QStringList parts{m_play.headline(), narration.totals(), narration.standing()};
    parts.removeAll(QString());
    return m_showsTiles ? QString() : parts.join(" · ");
}

QJsonObject Gallery::scene() const
{
    const Record record(m_setup.playToKeep());
    QJsonObject json =
        toJson(SavedPlay{record.saved().game, record.board(), record.players(), {}, 0, record.mover()});
    try {
        readRecord(JsonField(json));
    } catch (const InputError&) { // The end of a game may be no position to start from.
        json =
            toJson(SavedPlay{record.saved().game, record.board(0), record.players(), {}, 0, record.mover(0)});
    }
    json.remove("moves");
    json.remove("cursor");
    writeDrawings(m_entry.drawings(), json);
    json["hideAnswers"] = m_play.hidesAnswers();
    if (const std::optional<int> reason = m_play.litReason())
        json["reason"] = *reason;
    return json;
}

void Gallery::enter(const QJsonObject& scene)
{
    SavedPlay play = readRecord(JsonField(scene)).saved();
    play.match.names = m_play.match().names;
    m_play.load(Record(play));
    m_entry.setDrawings(readDrawings(JsonField(scene)));
}

QJsonObject Gallery::sceneFor(const LessonStep& step, std::optional<bool> hides) const
{
    QJsonObject scene = step.scene;
    // The move that is judged is the first.
    if (const Record record = readRecord(JsonField(scene));
        step.task == Task::WinningMove && record.isComputers(0))
        writePlayers({{record.mover(0) != Side::Left, record.mover(0) == Side::Left}, record.players().skill},
                     scene);
    scene["hideAnswers"] = hides.value_or(step.hidesAnswers());
    return scene;
}

LessonBoard::Likeness Gallery::likenessTo(const QJsonObject& scene) const
{
    if (scene != m_read.first)
        m_read = {scene, readRecord(JsonField(scene)).saved()};
    const SavedPlay& other = m_read.second;
    const SavedPlay& own = m_play.record().saved();
    if (own.game->name() != other.game->name())
        return Likeness::OtherGame;
    return own.start == other.start && own.players == other.players && own.begins == other.begins
               ? Likeness::Same
               : Likeness::OtherPosition;
}

QJsonObject Gallery::work() const
{
    QJsonObject json{{"play", toJson(m_play.record().saved())}};
    if (m_setup.isEdited())
        json["setup"] = toJson(m_setup.playToKeep());
    writeDrawings(m_entry.drawings(), json);
    m_document.gamesFile().writeTo(json);
    return json;
}

void Gallery::resume(const QJsonObject& work, Revealed /*revealed*/)
{
    const JsonField json(work);
    const std::optional<Board> setUp =
        json["setup"].exists() ? std::optional(readRecord(json["setup"]).board()) : std::nullopt;
    m_play.load(readRecord(json["play"]));
    m_entry.setDrawings(readDrawings(json));
    m_document.markSaved(DocumentFile::readFrom(json));
    if (setUp) {
        m_setup.open();
        m_setup.setBoard(*setUp);
    }
}

void Gallery::reset()
{
    const SavedPlay& play = m_play.record().saved();
    m_play.load(Record({play.game, play.start, play.players, {}, 0, play.begins}));
    m_play.setWayBack({});
}

void Gallery::checkScene(const JsonField& scene) const
{
    readDrawings(scene);
    scene["hideAnswers"].flag();
    if (scene["reason"].exists())
        scene["reason"].integer(0, 100);
    if (readRecord(scene).length() > 0)
        scene["moves"].expect(JsonField::tr("a list no longer than %1").arg(0));
}

void Gallery::checkWork(const JsonField& work, Progress& /*progress*/) const
{
    readRecord(work["play"]);
    if (work["setup"].exists())
        readRecord(work["setup"]);
    readDrawings(work);
    DocumentFile::readFrom(work);
}

bool Gallery::addsTo(const QJsonObject& scene, const QJsonObject& work) const
{
    return !work["play"]["moves"].toArray().isEmpty() || work.contains("setup") ||
           work["drawings"] != scene["drawings"] ||
           work["play"]["start"] != textOf(readRecord(JsonField(scene)).board());
}

QString Gallery::rulesOf(const QJsonObject& scene) const
{
    return gameNamed(scene["game"].toString())->info().rulesAndGoal();
}

LessonBoard::Summary Gallery::summarise(const JsonField& work) const
{
    const JsonField play = work["play"];
    const GamePtr game = gameNamed(play["game"].text());
    const QStringList starts = game->info().starts;
    const auto isStart = [&](const QString& start) {
        return textOf(game->read(start)) == play["start"].text();
    };
    return {game->family(), game->info().title,
            !play["moves"].value().toArray().isEmpty() || work["setup"].exists() ||
                work["drawings"].exists() || play["dots"].exists() ||
                std::none_of(starts.begin(), starts.end(), isStart),
            work[work["setup"].exists() ? "setup" : "play"].object()};
}

} // namespace wythoff::gallery
