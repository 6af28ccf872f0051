#pragma once

#include "common/files/OpenDocument.h"
#include "gallery/model/LessonPlayer.h"
#include "gallery/model/MoveEntry.h"
#include "gallery/model/MovesModel.h"
#include "gallery/model/Setup.h"

namespace wythoff::gallery {

/// The game, as a file that the shell can save.
class PlayDocument : public OpenDocument {
    Q_OBJECT

public:
    PlayDocument(const PlayModel& play, const Setup& setup);

    Words words() const override;
    /// A position that is being set up is not the game, so it neither replaces nor takes the game's file.
    DocumentFile file() const override { return m_setup.isOpen() ? DocumentFile() : m_file; }
    QByteArray contents() const override;
    void markSaved(const DocumentFile& file) override;

private:
    const PlayModel& m_play;
    const Setup& m_setup;
    DocumentFile m_file;
};

/// Owns the gallery's models. It outlives the window, which is made anew for a new language.
class Gallery : public QObject {
    Q_OBJECT

public:
    Gallery();

    PlayModel& play() { return m_play; }
    MoveEntry& entry() { return m_entry; }
    Setup& setup() { return m_setup; }
    MovesModel& moves() { return m_moves; }
    LessonPlayer& lessons() { return m_lessons; }
    PlayDocument& document() { return m_document; }

    /// Goes on where that game was left.
    void openGame(const GamePtr& game);
    /// The latest play of each game, by its family.
    const QMap<QString, SavedPlay>& latestPlays() const { return m_latest; }
    void keep(const SavedPlay& play) { m_latest.insert(play.game->family(), play); }
    /// The tiles, or else the game.
    bool showsTiles() const { return m_showsTiles; }
    void setShowsTiles(bool shows);
    /// Whether its page is the one in the window.
    bool isInFront() const { return m_isInFront; }
    void setInFront(bool inFront);

signals:
    /// The tiles, the game, or neither.
    void viewChanged();

private:
    void followView();

    PlayModel m_play;
    MoveEntry m_entry{m_play};
    Setup m_setup{m_play};
    MovesModel m_moves{m_play};
    LessonPlayer m_lessons{m_play};
    PlayDocument m_document{m_play, m_setup};
    QMap<QString, SavedPlay> m_latest;
    bool m_showsTiles = true;
    bool m_isInFront = false;
};

} // namespace wythoff::gallery
