#include "queen/model/OpenDocuments.h"

#include "common/text/InputError.h"
#include "queen/io/Document.h"

namespace wythoff {

GameDocument::GameDocument(const GameModel& game) : m_game(game)
{
    // Save must not put another game in the last one's file.
    game.deriveOn(GameModel::Started, this, [this] { markSaved({}); });
}

void GameDocument::markSaved(const DocumentFile& file)
{
    m_file = file;
    emit changed();
}

OpenDocument::Words GameDocument::words() const
{
    return wordsForGame(tr("game"));
}

QByteArray GameDocument::contents() const
{
    return fileContents(m_game.game());
}

LessonDocument::LessonDocument(LessonModel& lesson) : m_lesson(lesson)
{
    connect(&lesson, &LessonModel::changed, this, &OpenDocument::changed);
}

OpenDocument::Words LessonDocument::words() const
{
    return {.kind = {tr("Lesson"), "wythoff-lesson"},
            .suggestedName = tr("lesson"),
            .saveAction = tr("&Save the lesson"),
            .saveAsAction = tr("Save the &lesson as…"),
            .saveTitle = tr("Save the lesson"),
            .unsavedTitle = tr("Unsaved lesson"),
            .unsavedText = tr("The lesson %1 has changes that are not saved.")
                               .arg(quoted(exists() ? m_lesson.lesson().title : QString()))};
}

QByteArray LessonDocument::contents() const
{
    return fileContents(m_lesson.lesson());
}

} // namespace wythoff
