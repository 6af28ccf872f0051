#pragma once

#include "common/files/DocumentFile.h"
#include "common/files/FileReading.h"
#include "queen/io/LessonJson.h"
#include "queen/io/ProgressJson.h"
#include "queen/io/ShippedLessons.h"

#include <variant>

namespace wythoff {

/// The whole state of the window, kept for the next start.
struct LastState {
    SavedGame game;
    Scene scene;
    /// The layers that come back when answers are shown again.
    Layers shownLayers = usualLayers;
    std::optional<Lesson> lesson;
    int lessonStep = 0;
    QString lessonPath;
    bool lessonEdited = false;
    /// As in DocumentFile.
    QString lessonChecksum = {};
    DocumentFile gameFile = {};
    LessonProgress lessonProgress = {};
    bool showsWelcome = false;

    bool operator==(const LastState& other) const = default;
};

/// The contents of a file of ours. docs/formats.md describes each.
using Document = std::variant<SavedGame, Lesson, LastState>;

/// The newest of each format, in the order of Document's alternatives.
inline constexpr std::array formatVersions{2, 2, 2};
/// A last state holds a game and a lesson, each of which may fill a file.
constexpr qsizetype largestState = 3 * largestDocument;

QByteArray serialise(const Document& document);
/// The same, but throws OutputError if that could not be read back.
QByteArray fileContents(const Document& document);
/// Throws InputError for a damaged or newer file, or an illegal move.
Document parseDocument(const QByteArray& bytes, Progress& progress, qsizetype largest = largestDocument);
Document loadDocument(const QString& path, Progress& progress);
/// Whether the file should be read as a document, rather than as a list of positions.
bool looksLikeDocument(const QString& path);

} // namespace wythoff
