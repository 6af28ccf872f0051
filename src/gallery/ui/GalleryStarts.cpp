#include "gallery/ui/GalleryStarts.h"

#include "common/text/InputError.h"
#include "gallery/games/Catalogue.h"
#include "gallery/games/parts/SizedStarts.h"
#include "gallery/model/PlayJson.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace wythoff::gallery {

void GalleryStarts::addRows(QFormLayout& form)
{
    const Game::Info info = m_play.game().info();
    if (!info.parameter.isEmpty()) {
        m_parameter = new QLineEdit(m_play.game().name().section(u':', 1).replace(u',', ", "));
        m_parameter->setAccessibleName(info.parameter);
        m_parameter->setLayoutDirection(Qt::LeftToRight);
        form.addRow(info.parameter, m_parameter);
        connect(m_parameter, &QLineEdit::textEdited, this, &Starts::changed);
    }
    if (!info.goal.isEmpty()) {
        m_misere = new QCheckBox(tr("Misère: the last move loses"));
        m_misere->setChecked(m_play.game().ending() == Ending::Misere);
        form.addRow(QString(), m_misere);
    }
}

GamePtr GalleryStarts::game() const
{
    const QString family = m_play.game().family() + u':';
    try {
        const GamePtr typed =
            m_misere == nullptr
                ? m_play.record().saved().game
                : gameNamed(m_parameter == nullptr ? m_play.game().family() : family + m_parameter->text(),
                            m_misere->isChecked());
        // The game on the board remembers what it has solved.
        return typed->name() == m_play.game().name() ? m_play.record().saved().game : typed;
    } catch (const InputError& error) { // Its example is written for the command line.
        throw InputError(QString(error.message()).remove(family));
    }
}

Starts::Start GalleryStarts::startAt(const Board& board) const
{
    return {nameOfStart(board), toJson(SavedPlay{game(), board})};
}

QList<Starts::Start> GalleryStarts::offered() const
{
    const GamePtr chosen = game();
    const Board& present = m_play.record().saved().start;
    QList<Start> starts;
    try {
        starts << startAt(chosen->name() == m_play.game().name() ? present
                                                                 : chosen->readSaved(textOf(present)));
    } catch (const InputError&) { // These piles are too large for that number.
    }
    for (const QString& text : chosen->info().starts) {
        if (const Board board = chosen->read(text); board != present)
            starts << startAt(board);
    }
    return starts;
}

QList<Starts::Size> GalleryStarts::sizes() const
{
    QList<Size> sizes;
    for (const Measure& measure : measuresOf(m_play.game()))
        sizes << Size{measure.name, measure.least, measure.most, measure.usual};
    return sizes;
}

Starts::Start GalleryStarts::ofSize(const QList<int>& sizes) const
{
    return startAt(startOfSize(*game(), sizes));
}

Starts::Start GalleryStarts::atRandom(const QList<int>& sizes) const
{
    std::minstd_rand random{std::random_device()()};
    return startAt(randomStart(*game(), sizes, random));
}

void GalleryStarts::begin(const QJsonObject& scene, const Players& players, const Match& match, int begins)
{
    game(); // What is typed may be refused, and then the pictures are of an earlier game.
    SavedPlay start = readRecord(JsonField(scene)).saved();
    if (m_misere != nullptr)
        start.game = gameNamed(start.game->name().remove(miserePrefix), m_misere->isChecked());
    m_play.load(Record({start.game, start.start, players, {}, 0, static_cast<Side>(begins), match}));
}

} // namespace wythoff::gallery
