#pragma once

#include "queen/io/LessonJson.h"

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

    bool operator==(const LastState& other) const = default;
};

/// The contents of a file of ours. docs/formats.md describes each.
using Document = std::variant<SavedGame, Lesson, LastState>;

constexpr int formatVersion = 1;

QByteArray serialise(const Document& document);
/// The same, but throws OutputError if that is too large to be read back.
QByteArray fileContents(const Document& document);
/// Throws InputError for a damaged or newer file, or an illegal move.
Document parseDocument(const QByteArray& bytes, Progress& progress);

Document loadDocument(const QString& path, Progress& progress);
void saveDocument(const QString& path, const Document& document);
/// Whether the file should be read as a document, rather than as a list of positions.
bool looksLikeDocument(const QString& path);

/// The lessons that come with the program, in the current language.
std::vector<Lesson> shippedLessons();

} // namespace wythoff
