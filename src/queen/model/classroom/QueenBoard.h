#pragma once

#include "classroom/play/GameDocument.h"
#include "queen/model/classroom/ExpectedAnswer.h"
#include "queen/model/classroom/QueenTasks.h"

namespace wythoff {

/// The queen's page as the classroom sees it.
class QueenBoard : public LessonBoard {
public:
    QueenBoard(GameModel& game, DisplayModel& display, Discovery& discovery, QueenTasks& tasks,
               GameDocument& document);

    Scene currentScene() const;
    void enter(const Scene& scene);

    QString page() const override { return firstPage; }
    Timeline& timeline() const override { return m_game; }
    void setInFront(bool inFront) override;
    QString title() const override { return m_game.variant().title(); }
    QString standing() const override;

    QJsonObject scene() const override;
    void enter(const QJsonObject& scene) override { enter(Scene(m_tasks.read(scene))); }
    Likeness likenessTo(const QJsonObject& scene) const override;
    QJsonObject work() const override;
    void resume(const QJsonObject& work, Revealed revealed) override;
    void reset() override;

    void checkScene(const JsonField& scene) const override;
    void checkWork(const JsonField& work, Progress& progress) const override;
    Summary summarise(const JsonField& work) const override;
    bool addsTo(const QJsonObject& scene, const QJsonObject& work) const override;
    QString rulesOf(const QJsonObject& scene) const override;
    Answerer answerer() const override { return makeAnswerer(); }
    QString objection(const LessonStep& step) const override { return QueenTasks::objection(step); }
    bool offers(Task /*task*/) const override { return true; }
    bool showsResults(const QJsonObject& scene) const override;
    QJsonObject sceneFor(const LessonStep& step, std::optional<bool> hides) const override
    {
        return QueenTasks::sceneFor(step, hides);
    }

    TaskVerdict judge(const LessonStep& step) override { return m_tasks.judge(step); }
    QString answerText(const LessonStep& step) const override { return m_tasks.answerText(step); }
    bool revealsMoreThan(const LessonStep& step) const override;
    bool showsCaptionAlone() const override { return m_display.state().subject == ShownPart::Caption; }

    bool canAdvance(const LessonStep* step, int offset) const override;
    void advance(int offset) override { m_discovery.stepSieve(offset); }
    bool revealNext() override { return m_display.revealNext(); }
    bool hasRevealedAll() const override
    {
        return m_display.state().layers.testFlags(usualLayers & ~plainLayers);
    }

private:
    GameModel& m_game;
    DisplayModel& m_display;
    Discovery& m_discovery;
    QueenTasks& m_tasks;
    GameDocument& m_document;
    bool m_isInFront = true;
};

} // namespace wythoff
