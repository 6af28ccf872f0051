#include "app/window/Autosave.h"

#include "app/window/OldStates.h"
#include "common/files/FileReading.h"
#include "common/text/InputError.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

namespace wythoff {

namespace {

/// A state holds games and a lesson, each of which may fill a file.
constexpr qsizetype largestState = 3 * largestDocument;

JsonField parseState(const QString& path)
{
    return JsonField::parse(readDocumentFile(path, largestState), largestState);
}

} // namespace

struct Autosave::State {
    QMap<QString, QJsonObject> boards;
    std::optional<LessonProgress> lesson;
    BeforeLesson before;
    QList<EarlierGame> earlier;
};

Autosave::Autosave(const RecoverySlots& files, Classroom& classroom, gallery::Gallery& gallery,
                   Welcome& welcome)
    : Recovery(files.path()), m_classroom(classroom), m_gallery(gallery), m_welcome(welcome),
      m_leftovers(files.leftovers())
{
    for (const Model* model :
         std::initializer_list<const Model*>{&classroom, &classroom.boards(), &classroom.earlier()})
        model->onChange(Model::anyChange, this, [this] { saveSoon(); });
    connect(&classroom.document(), &OpenDocument::changed, this, &Autosave::saveSoon);
    connect(&welcome, &Welcome::changed, this, &Autosave::saveSoon);
}

bool Autosave::hidesAnswers(const QString& path)
{
    try {
        return presentState(parseState(path))["hideAnswers"].toBool();
    } catch (const InputError&) {
        return false;
    }
}

Autosave::State Autosave::read(const QJsonObject& state) const
{
    const JsonField json(state);
    const Boards& boards = m_classroom.boards();
    Progress progress;
    State kept;
    boards.named(json["page"].text());
    for (const LessonBoard* board : boards.all()) {
        if (const JsonField work = json["boards"][qPrintable(board->page())]; work.exists()) {
            board->checkWork(work, progress);
            kept.boards[board->page()] = work.object();
        }
    }
    if (json["lesson"].exists()) {
        const JsonField before = json["before"];
        kept.lesson = readLessonProgress(json["lesson"], boards, progress);
        kept.before = {boards.named(before["page"].text()).page(), before["hideAnswers"].flag(),
                       before["lentPage"].text(), before["board"].object()};
        if (!kept.before.lentPage.isEmpty())
            boards.named(kept.before.lentPage).checkWork(before["board"], progress);
    }
    // These are read whole only when they are brought back.
    for (const JsonField& game : json["earlier"].items(INT_MAX)) {
        const LessonBoard& board = boards.named(kept.earlier.emplace_back(readEarlierGame(game)).page);
        if (kept.earlier.last().lesson.isEmpty() || !kept.earlier.last().work.isEmpty())
            board.summarise(game["work"]);
    }
    return kept;
}

void Autosave::load(const QString& path)
{
    const JsonField json = parseState(path);
    QJsonObject state = presentState(json);
    const qsizetype old =
        m_leftovers.indexOf(QRegularExpression(QStringLiteral(".*/%1[^/]*").arg(galleryStateName)));
    if (json["version"].integer(1, stateVersion) < 3 && old >= 0) {
        try {
            const QJsonObject joined = joinedStates(state, presentState(parseState(m_leftovers[old])));
            read(joined);
            state = joined;
            m_taken << m_leftovers.takeAt(old);
        } catch (const InputError&) { // It stays a leftover, and does not cost the queen's state.
        }
    }
    apply(state);
}

void Autosave::apply(const QJsonObject& json)
{
    State state = read(json);
    Boards& boards = m_classroom.boards();
    const auto quiet = boards.withoutKeeping();
    boards.answers().set(json["hideAnswers"].toBool());
    boards.show(json["page"].toString());
    for (auto work = state.boards.begin(); work != state.boards.end(); ++work)
        boards.named(work.key()).resume(*work, LessonBoard::Revealed::ComeBack);
    if (json["tiles"].toBool())
        m_gallery.setShowsTiles(true);
    if (state.lesson)
        m_classroom.player().resume(std::move(*state.lesson), state.before);
    std::for_each(state.earlier.crbegin(), state.earlier.crend(),
                  [&](const EarlierGame& game) { boards.earlier().add(game); });
    if (json["welcome"].toBool())
        m_welcome.show();
}

void Autosave::keepAllOf(const QJsonObject& json)
{
    const State state = read(json);
    Boards& boards = m_classroom.boards();
    for (const EarlierGame& game : state.earlier)
        boards.earlier().add(game);
    if (!state.before.lentPage.isEmpty())
        boards.keep(state.before.lentPage, state.before.work);
    for (auto work = state.boards.begin(); work != state.boards.end(); ++work)
        boards.keep(work.key(), *work);
    if (state.lesson)
        keepLesson(*state.lesson, boards);
}

void Autosave::salvage(const QString& path)
{
    const QJsonObject state = presentState(parseState(path));
    keepAllOf(state);
    m_classroom.answers().set(state["hideAnswers"].toBool());
}

bool Autosave::takeLeftovers()
{
    const QList<EarlierGame> before = m_classroom.earlier().all();
    for (const QString& path : std::exchange(m_leftovers, {})) {
        try {
            keepAllOf(presentState(parseState(path)));
            m_taken << path;
        } catch (const InputError&) { // It may be a newer program's, and is left alone.
        }
    }
    if (!m_taken.isEmpty())
        saveNow();
    for (const QString& path : problem().isEmpty() ? std::exchange(m_taken, {}) : QStringList())
        QFile::remove(path); // Only once it is safe here.
    return m_classroom.earlier().all() != before;
}

std::function<Recovery::Copy()> Autosave::capture() const
{
    Boards& boards = m_classroom.boards();
    const LessonPlayer& player = m_classroom.player();
    QJsonObject works;
    QString omission;
    for (const LessonBoard* board : boards.all()) {
        works[board->page()] = board->work();
        if (works.value(board->page())["cut"].toBool())
            omission = tr("This game is so long that only its latest moves would come back after a restart.");
    }
    const BeforeLesson& before = player.before();
    QJsonObject json{{"page", boards.front().page()},
                     {"hideAnswers", boards.answers().areHidden()},
                     {"welcome", m_welcome.isShown()},
                     {"tiles", m_gallery.showsTiles()},
                     {"boards", works}};
    if (player.isOpen())
        json["before"] = QJsonObject{{"page", before.page},
                                     {"hideAnswers", before.hidesAnswers},
                                     {"lentPage", before.lentPage},
                                     {"board", before.work}};
    return [this, json, omission, earlier = boards.earlier().all(),
            lesson = player.isOpen() ? std::optional(player.progress()) : std::nullopt]() mutable {
        if (lesson)
            json["lesson"] = toJson(*lesson);
        QJsonArray games;
        // The oldest give way to what is open.
        for (qsizetype room = largestDocument; const EarlierGame& game : std::as_const(earlier)) {
            const QJsonObject entry = toJson(game);
            if (const qsizetype size = QJsonDocument(entry).toJson(QJsonDocument::Compact).size();
                size <= room) {
                room -= size;
                games << entry;
            }
        }
        json["earlier"] = games;
        return Copy{fileOf(
                        stateFormat, stateVersion, json,
                        [this](const JsonField& written) { read(written.object()); }, largestState),
                    omission};
    };
}

} // namespace wythoff
