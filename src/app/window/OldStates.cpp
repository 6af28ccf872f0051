#include "app/window/OldStates.h"

#include "classroom/lesson/LessonJson.h"
#include "classroom/lesson/ShippedLessons.h"
#include "classroom/play/EarlierGames.h"
#include "gallery/model/GalleryTasks.h"

namespace wythoff {

namespace {

using gallery::galleryPage;

QJsonObject renamed(const QJsonValue& json, std::initializer_list<std::pair<const char*, const char*>> keys)
{
    QJsonObject result;
    for (const auto& key : keys)
        result.insert(QLatin1String(key.second), json[QLatin1String(key.first)]);
    return result;
}

QJsonObject queensBoard(const QJsonValue& json)
{
    return renamed(json, {{"game", "game"},
                          {"scene", "scene"},
                          {"shownLayers", "shownLayers"},
                          {"gamePath", "path"},
                          {"gameChecksum", "checksum"}});
}

QJsonObject stepWork(const QJsonValue& step, const QJsonObject& board, const QJsonValue& task,
                     const QJsonValue& hides)
{
    QJsonObject work = task.toObject();
    work["step"] = step;
    work["board"] = board;
    work["hideAnswers"] = hides;
    return work;
}

void addEarlier(QJsonObject& state, const EarlierGame& game)
{
    state["earlier"] = state["earlier"].toArray() << toJson(game);
}

void addEarlierLesson(QJsonObject& state, const char* page, const QJsonObject& lesson)
{
    const QString id = lesson["lesson"]["id"].toString();
    const bool isShipped = !id.isEmpty() && !lesson["edited"].toBool() && lesson["path"].toString().isEmpty();
    addEarlier(state, {page, lesson["work"].toArray().last().toObject()["board"].toObject(), lesson,
                       isShipped ? "lesson/" + id : QString()});
}

QJsonObject fromQueens(const QJsonValue& old)
{
    const QJsonValue hides = old["scene"]["hideAnswers"];
    QJsonObject state{{"page", firstPage},
                      {"hideAnswers", hides},
                      {"welcome", old["welcome"]},
                      {"boards", QJsonObject{{firstPage, queensBoard(old)}}}};
    if (!old["lesson"].isObject())
        return state;
    const QJsonValue progress = old["lessonProgress"];
    const QString id = old["lesson"]["id"].toString();
    const qsizetype steps = old["lesson"]["steps"].toArray().size();
    QMap<QString, QJsonArray> works;
    for (const QJsonValue work : progress["work"].toArray()) {
        if (work["lesson"].toString() != id ||
            (work["step"] != old["lessonStep"] && work["step"].toInt() < steps))
            works[work["lesson"].toString()] << stepWork(work["step"], queensBoard(work), work["task"],
                                                         work["scene"]["hideAnswers"].toBool());
    }
    if (steps > 0)
        works[id] << stepWork(old["lessonStep"], queensBoard(old), progress["task"], hides.toBool());
    QJsonObject lesson = renamed(old, {{"lesson", "lesson"},
                                       {"lessonStep", "step"},
                                       {"lessonPath", "path"},
                                       {"lessonChecksum", "checksum"},
                                       {"lessonEdited", "edited"}});
    lesson["atSummary"] = progress["atSummary"];
    lesson["work"] = works.take(id);
    state["lesson"] = lesson;
    const QJsonValue before = progress["before"];
    state["before"] = QJsonObject{{"page", firstPage},
                                  {"hideAnswers", before.isObject() ? before["scene"]["hideAnswers"] : hides},
                                  {"lentPage", before.isObject() ? firstPage : ""},
                                  {"board", queensBoard(before)}};
    for (auto other = works.begin(); other != works.end(); ++other) {
        if (const std::optional<Lesson> shipped = shippedLesson(other.key()))
            addEarlierLesson(
                state, firstPage,
                {{"lesson", toJson(*shipped)}, {"step", other->last().toObject()["step"]}, {"work", *other}});
    }
    return state;
}

QJsonObject fromGallerys(const JsonField& json)
{
    const QJsonValue& old = json.value();
    const QJsonObject board = renamed(old, {{"play", "play"}, {"path", "path"}, {"checksum", "checksum"}});
    QJsonObject state = renamed(old, {{"hideAnswers", "hideAnswers"}, {"tiles", "tiles"}});
    state["page"] = old["inFront"].toBool() ? galleryPage : firstPage;
    state["boards"] = QJsonObject{{galleryPage, board}};
    for (const QJsonValue play : old["others"].toArray())
        addEarlier(state, {galleryPage,
                           {{"play", play}},
                           {},
                           galleryPage + (u'/' + play["game"].toString().section(u':', 0, 0))});
    const QJsonValue place = old["lesson"];
    if (!place.isObject())
        return state;
    QJsonArray works;
    for (const QJsonValue work : place["work"].toArray()) {
        if (work["step"] != place["step"])
            works << stepWork(work["step"], {{"play", work["play"]}}, {}, true);
    }
    works << stepWork(place["step"], board, QJsonObject{{"answerShown", place["answerShown"]}},
                      old["hideAnswers"].toBool());
    const QString id = json["lesson"]["number"].integer(0, 1) == 0 ? "7-cram" : "8-values";
    state["lesson"] =
        QJsonObject{{"lesson", toJson(shippedLesson(id).value())}, {"step", place["step"]}, {"work", works}};
    state["before"] = QJsonObject{{"page", galleryPage},
                                  {"hideAnswers", place["hidAnswers"]},
                                  {"lentPage", galleryPage},
                                  {"board", QJsonObject{{"play", place["before"]}}}};
    return state;
}

} // namespace

QJsonObject presentState(const JsonField& json)
{
    const bool isGallerys = json["format"].choice({stateFormat, "wythoff-gallery-state"}) == 1;
    json.requireVersion(isGallerys ? 1 : stateVersion);
    return isGallerys                                     ? fromGallerys(json)
           : json["version"].integer(1, stateVersion) < 3 ? fromQueens(json.value())
                                                          : json.object();
}

QJsonObject joinedStates(QJsonObject queens, QJsonObject gallerys)
{
    const bool showsGallery = gallerys["page"] == galleryPage;
    QJsonObject& front = showsGallery ? gallerys : queens;
    QJsonObject& back = showsGallery ? queens : gallerys;
    const char* backPage = showsGallery ? firstPage : galleryPage;
    QJsonObject boards = front["boards"].toObject();
    const QJsonValue before = back.value("before");
    // Only one lesson can be open. The other goes to the earlier games, and its page gets its own game back.
    boards[backPage] = before["lentPage"] == backPage ? before["board"] : back.value("boards")[backPage];
    front["boards"] = boards;
    if (back.contains("lesson"))
        addEarlierLesson(front, backPage, back["lesson"].toObject());
    for (const QJsonValue game : back["earlier"].toArray())
        front["earlier"] = front["earlier"].toArray() << game;
    return front;
}

} // namespace wythoff
