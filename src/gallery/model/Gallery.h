#pragma once

#include "classroom/lesson/Classroom.h"
#include "classroom/play/GameDocument.h"
#include "gallery/model/GalleryTasks.h"
#include "gallery/model/MovesModel.h"
#include "gallery/model/PlayJson.h"
#include "gallery/model/Setup.h"

namespace wythoff::gallery {

/// Owns the gallery's models, and is its board for the classroom. It outlives the window, which is made anew
/// for a new language.
class Gallery : public LessonBoard {
    Q_OBJECT

public:
    explicit Gallery(Classroom& classroom);

    Classroom& classroom() { return m_classroom; }
    PlayModel& play() { return m_play; }
    MoveEntry& entry() { return m_entry; }
    Setup& setup() { return m_setup; }
    MovesModel& moves() { return m_moves; }
    GameDocument& document() { return m_document; }

    /// Goes on where that game was left.
    void openGame(const GamePtr& game);
    /// The tiles, or else the game.
    bool showsTiles() const { return m_showsTiles; }
    void setShowsTiles(bool shows);

    QString page() const override { return galleryPage; }
    Timeline& timeline() const override { return m_play; }
    void setInFront(bool inFront) override;
    bool isCovered() const override { return m_showsTiles || m_setup.isOpen(); }
    bool showsGame() const override { return !m_showsTiles; }
    QString title() const override { return m_showsTiles ? tr("More games") : m_play.game().info().title; }
    QString standing() const override;

    QJsonObject scene() const override;
    void enter(const QJsonObject& scene) override;
    Likeness likenessTo(const QJsonObject& scene) const override;
    QJsonObject work() const override;
    void resume(const QJsonObject& work, Revealed revealed) override;
    void reset() override;

    void checkScene(const JsonField& scene) const override;
    void checkWork(const JsonField& work, Progress& progress) const override;
    Summary summarise(const JsonField& work) const override;
    bool addsTo(const QJsonObject& scene, const QJsonObject& work) const override;
    QString rulesOf(const QJsonObject& scene) const override;
    Answerer answerer() const override { return GalleryTasks::solveForAnswer; }
    QJsonObject sceneFor(const LessonStep& step, std::optional<bool> hides) const override;

    TaskVerdict judge(const LessonStep& step) override { return m_tasks.judge(step); }
    QString answerText(const LessonStep& /*step*/) const override { return m_tasks.answerText(); }

private:
    void followView();

    Classroom& m_classroom;
    mutable PlayModel m_play{m_classroom.answers()};
    MoveEntry m_entry{m_play};
    Setup m_setup{m_play};
    MovesModel m_moves{m_play};
    GalleryTasks m_tasks{m_classroom.task(), m_play, m_entry};
    GameDocument m_document{m_play, [this] { return fileOf(m_setup.playToKeep()); }};
    /// The scene that was last asked about, and its game.
    mutable std::pair<QJsonObject, SavedPlay> m_read;
    bool m_showsTiles = true;
    bool m_isInFront = false;
};

} // namespace wythoff::gallery
