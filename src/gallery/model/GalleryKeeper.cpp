#include "gallery/model/GalleryKeeper.h"

#include "common/files/FileReading.h"
#include "gallery/model/PlayJson.h"

namespace wythoff::gallery {
namespace {

QJsonObject placeToJson(const LessonPlayer::Place& place)
{
    QJsonArray work;
    for (const auto& step : place.work)
        work << QJsonObject{{"step", step.first}, {"play", toJson(step.second)}};
    return {{"number", place.lesson},
            {"step", place.step},
            {"answerShown", place.isAnswerShown},
            {"before", toJson(place.before)},
            {"hidAnswers", place.hidAnswers},
            {"work", work}};
}

LessonPlayer::Place readPlace(const JsonField& json)
{
    const std::vector<Lesson> lessons = allLessons();
    const int lesson = json["number"].integer(0, static_cast<int>(lessons.size()) - 1);
    const int steps = static_cast<int>(lessons[lesson].steps.size());
    LessonPlayer::Place place{lesson, json["step"].integer(0, steps - 1), json["answerShown"].flag(),
                              readRecord(json["before"]).saved(), json["hidAnswers"].flag()};
    for (const JsonField& step : json["work"].items(steps))
        place.work.insert_or_assign(step["step"].integer(0, steps - 1), readRecord(step["play"]).saved());
    return place;
}

struct KeptState {
    Record record;
    std::optional<LessonPlayer::Place> place;
    std::vector<SavedPlay> others;
    DocumentFile file;
    bool hidesAnswers;
    bool showsTiles;
    bool isInFront;
};

KeptState readKeptState(const QByteArray& bytes)
{
    const JsonField json = parseFile(stateFormat, bytes);
    std::vector<SavedPlay> others;
    for (const JsonField& other : json["others"].items(100))
        others.push_back(readRecord(other).saved());
    return {readRecord(json["play"]),
            json["lesson"].exists() ? std::optional(readPlace(json["lesson"])) : std::nullopt,
            std::move(others),
            {json["path"].text(), json["checksum"].text()},
            json["hideAnswers"].flag(),
            json["tiles"].flag(),
            json["inFront"].flag()};
}

} // namespace

GalleryKeeper::GalleryKeeper(Gallery& gallery, const QString& path) : Recovery(path), m_gallery(gallery)
{
    const auto keep = [this] {
        m_hasChanges = true;
        saveSoon();
    };
    gallery.play().onChange(PlayModel::PositionChanged | PlayModel::AnalysisChanged, this, keep);
    connect(&gallery.setup(), &Setup::changed, this, keep);
    connect(&gallery.lessons(), &LessonPlayer::changed, this, keep);
    connect(&gallery.document(), &OpenDocument::changed, this, keep);
    connect(&gallery, &Gallery::viewChanged, this, keep);
}

void GalleryKeeper::load(const QString& path)
{
    KeptState state = readKeptState(readDocumentFile(path));
    m_wasInFront = state.isInFront;
    for (const SavedPlay& other : state.others)
        m_gallery.keep(other);
    m_gallery.play().load(std::move(state.record));
    m_gallery.play().setAnswersHidden(state.hidesAnswers);
    m_gallery.lessons().resume(state.place);
    m_gallery.document().markSaved(state.file);
    m_gallery.setShowsTiles(state.showsTiles);
}

std::function<Recovery::Copy()> GalleryKeeper::capture() const
{
    const DocumentFile file = m_gallery.document().file();
    QJsonObject json{{"path", file.path},
                     {"checksum", file.checksum},
                     {"hideAnswers", m_gallery.play().hidesAnswers()},
                     {"tiles", m_gallery.showsTiles()},
                     {"inFront", m_gallery.isInFront()}};
    return [json, play = m_gallery.setup().playToKeep(),
            place = m_gallery.setup().isOpen() ? std::nullopt : m_gallery.lessons().place(),
            others = m_gallery.latestPlays()]() mutable {
        QJsonArray plays;
        for (const SavedPlay& other : std::as_const(others))
            plays << toJson(other);
        json["others"] = plays;
        json["play"] = toJson(play);
        if (place)
            json["lesson"] = placeToJson(*place);
        const QByteArray bytes = fileOf(stateFormat, json);
        requireReadable([&] { readKeptState(bytes); });
        return Copy{bytes};
    };
}

} // namespace wythoff::gallery
