#include "queen/io/Document.h"

#include "common/text/InputError.h"
#include "queen/io/PositionFile.h"

#include <QFile>
#include <QJsonDocument>

namespace wythoff {
namespace {

/// In the order of Document's alternatives.
const QStringList formatNames{"wythoff-game", "wythoff-lesson", "wythoff-state"};

QJsonObject toJson(const LastState& state)
{
    QJsonObject json = toJson(Situation{state.game, state.scene, state.shownLayers});
    json["welcome"] = state.showsWelcome;
    if (state.lesson) {
        json["lesson"] = toJson(*state.lesson);
        json["lessonStep"] = state.lessonStep;
        json["lessonPath"] = state.lessonPath;
        json["lessonEdited"] = state.lessonEdited;
        json["lessonChecksum"] = state.lessonChecksum;
        json["lessonProgress"] = toJson(state.lessonProgress);
    }
    if (state.gameFile != DocumentFile()) {
        json["gamePath"] = state.gameFile.path;
        json["gameChecksum"] = state.gameFile.checksum;
    }
    return json;
}

LastState readLastState(const JsonField& json, Progress& progress)
{
    Situation situation = readSituation(json, progress);
    LastState state{
        std::move(situation.game), std::move(situation.scene), situation.shownLayers, {}, 0, {}, false};
    state.showsWelcome = json["welcome"].flag();
    if (json["lesson"].exists()) {
        state.lesson = readLesson(json["lesson"], progress);
        state.lessonStep =
            json["lessonStep"].integer(0, std::max(0, static_cast<int>(state.lesson->steps.size()) - 1));
        state.lessonPath = json["lessonPath"].text();
        state.lessonEdited = json["lessonEdited"].flag();
        if (json["lessonChecksum"].exists())
            state.lessonChecksum = json["lessonChecksum"].text();
        if (json["lessonProgress"].exists())
            state.lessonProgress = readLessonProgress(json["lessonProgress"], progress);
    }
    if (json["gamePath"].exists())
        state.gameFile = {json["gamePath"].text(), json["gameChecksum"].text()};
    return state;
}

} // namespace

QByteArray serialise(const Document& document)
{
    QJsonObject json = std::visit([](const auto& content) { return toJson(content); }, document);
    json["format"] = formatNames[static_cast<int>(document.index())];
    json["version"] = formatVersions.at(document.index());
    const QByteArray indented = QJsonDocument(json).toJson();
    return indented.size() <= largestDocument / 16 ? indented
                                                   : QJsonDocument(json).toJson(QJsonDocument::Compact);
}

Document parseDocument(const QByteArray& bytes, Progress& progress, qsizetype largest)
{
    const JsonField json = JsonField::parse(bytes, largest);
    if (!json["format"].exists())
        throw InputError(JsonField::tr("The file is JSON, but no saved game or lesson."));

    const int format = json["format"].choice(formatNames);
    json.requireVersion(formatVersions.at(format));
    switch (format) {
    case 0:
        return readGame(json, progress);
    case 1:
        return readLesson(json, progress);
    default:
        return readLastState(json, progress);
    }
}

Document loadDocument(const QString& path, Progress& progress)
{
    return parseDocument(readDocumentFile(path), progress);
}

QByteArray fileContents(const Document& document)
{
    QByteArray bytes = serialise(document);
    requireReadable([&] {
        Progress progress;
        parseDocument(bytes, progress,
                      std::holds_alternative<LastState>(document) ? largestState : largestDocument);
    });
    return bytes;
}

bool looksLikeDocument(const QString& path)
{
    if (path.endsWith(u".wythoff", Qt::CaseInsensitive) || path.endsWith(u".json", Qt::CaseInsensitive) ||
        path.endsWith(u".wythoff-lesson", Qt::CaseInsensitive))
        return true;
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(256).trimmed() : QByteArray();
    return start.startsWith('{') && start.mid(1).trimmed().startsWith('"');
}

} // namespace wythoff
