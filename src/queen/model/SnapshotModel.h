#pragma once

#include "queen/model/Hints.h"
#include "queen/model/Narration.h"
#include "queen/model/RuleComparison.h"
#include "queen/model/classroom/LessonModel.h"
#include "queen/model/classroom/Practice.h"
#include "queen/scene/Snapshot.h"

namespace wythoff {

/// The Snapshot of what the window shows now. Views read the position and every answer from here.
class SnapshotModel : public QObject {
    Q_OBJECT

public:
    struct Sources {
        const GameModel& game;
        const Stage& stage;
        const RuleComparison& comparison;
        const Discovery& discovery;
        const Practice& practice;
        const LessonModel& lesson;
        const Hints& hints;
    };

    /// Make it before any view, so that it hears of each change first.
    explicit SnapshotModel(const Sources& sources);

    /// Valid until a model changes.
    const Snapshot& current() const;
    /// The practice's position while it runs, else the game's.
    const Position& position() const;
    /// Where that game or practice began.
    const Position& start() const;
    bool showsPractice() const { return m_sources.practice.isActive(); }
    Narration narration() const { return {m_sources.game, m_sources.stage}; }
    /// How the position stands, in sentences.
    QStringList account() const;

signals:
    /// The practice put up another position, or ended. Precedes positionChanged().
    void posed();
    void positionChanged();
    /// More is solved, or answers were hidden or revealed.
    void answersChanged();
    /// For repainting only.
    void changed();

private:
    Snapshot make() const;

    Sources m_sources;
    mutable std::optional<Snapshot> m_snapshot;
    mutable bool m_stale = true;
};

} // namespace wythoff
