#include "gallery/model/Gallery.h"

#include "common/files/FileReading.h"
#include "gallery/model/PlayJson.h"

namespace wythoff::gallery {

PlayDocument::PlayDocument(const PlayModel& play, const Setup& setup) : m_play(play), m_setup(setup)
{
    play.deriveOn(PlayModel::Started, this, [this] { markSaved({}); }); // Save must not replace another game.
}

OpenDocument::Words PlayDocument::words() const
{
    return wordsForGame(m_play.game().family());
}

QByteArray PlayDocument::contents() const
{
    QByteArray bytes = fileOf(gameFormat, toJson(m_setup.playToKeep()));
    requireReadable([&] { readRecord(parseFile(gameFormat, bytes)); });
    return bytes;
}

void PlayDocument::markSaved(const DocumentFile& file)
{
    if (!m_setup.isOpen())
        m_file = file;
    emit changed();
}

Gallery::Gallery()
{
    m_play.deriveOn(PlayModel::Started, this, [this] { setShowsTiles(false); });
    connect(&m_setup, &Setup::openChanged, this, &Gallery::followView);
}

void Gallery::openGame(const GamePtr& game)
{
    m_lessons.close();
    if (game->family() != m_play.game().family()) {
        keep(m_play.record().saved());
        m_play.load(Record(m_latest.value(
            game->family(), {game, game->read(game->info().starts.front()), m_play.record().players()})));
        m_play.forgetReplacedGame();
    }
    setShowsTiles(false);
}

void Gallery::setShowsTiles(bool shows)
{
    if (shows)
        m_setup.finish();
    if (std::exchange(m_showsTiles, shows) != shows)
        followView();
}

void Gallery::setInFront(bool inFront)
{
    if (std::exchange(m_isInFront, inFront) != inFront)
        followView();
}

void Gallery::followView()
{
    m_play.setActive(m_isInFront && !m_showsTiles && !m_setup.isOpen());
    emit viewChanged();
}

} // namespace wythoff::gallery
