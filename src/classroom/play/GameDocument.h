#pragma once

#include "classroom/play/Timeline.h"
#include "common/files/OpenDocument.h"

namespace wythoff {

/// The game on a board, as a file that the shell can save.
class GameDocument : public OpenDocument {
    Q_OBJECT

public:
    GameDocument(const Timeline& game, std::function<QByteArray()> contents) : m_contents(std::move(contents))
    {
        // Save must not put another game in the last one's file.
        game.deriveOn(Timeline::Started, this, [this] { m_file = {}; });
    }

    Words words() const override
    {
        return {.kind = {tr("Game"), "wythoff"},
                .suggestedName = tr("game"),
                .saveAction = tr("&Save the game"),
                .saveAsAction = tr("Save the &game as…"),
                .saveTitle = tr("Save the game"),
                .unsavedTitle = tr("Unsaved game"),
                .unsavedText =
                    tr("This game cannot be kept for the next start, so it is lost unless you save it.")};
    }
    DocumentFile file() const override { return m_isDraft ? DocumentFile() : m_file; }
    QByteArray contents() const override { return m_contents(); }
    void markSaved(const DocumentFile& file) override
    {
        m_file = m_isDraft ? m_file : file;
        emit changed();
    }
    /// A position that is being set up is not the game, so it neither replaces nor takes the game's file.
    void setDraft(bool isDraft) { m_isDraft = isDraft; }
    const DocumentFile& gamesFile() const { return m_file; }

private:
    std::function<QByteArray()> m_contents;
    DocumentFile m_file;
    bool m_isDraft = false;
};

} // namespace wythoff
