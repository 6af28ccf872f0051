#pragma once

#include "queen/model/Hints.h"
#include "queen/model/Narration.h"
#include "queen/model/classroom/QueenTasks.h"
#include "queen/model/solving/RuleComparison.h"
#include "queen/scene/Snapshot.h"

namespace wythoff {

/// The Snapshot of what the window shows now. Views read the position and every answer from here.
class SnapshotModel : public Model {
    Q_OBJECT

public:
    enum Change {
        PositionChanged = 1 << 0,
        /// More is solved, or answers were hidden or revealed.
        AnswersChanged = 1 << 1,
        OtherChange = 1 << 2,
    };

    struct Sources {
        const GameModel& game;
        const DisplayModel& display;
        const RuleComparison& comparison;
        const Discovery& discovery;
        const QueenTasks& tasks;
        const Hints& hints;
    };

    explicit SnapshotModel(const Sources& sources);

    /// Valid until a model changes.
    const Snapshot& current() const;
    const Position& position() const { return m_sources.game.position(); }
    const Position& start() const { return m_sources.game.history().start(); }
    Narration narration() const { return {m_sources.game, m_sources.display}; }
    /// How the position stands, in sentences.
    QStringList account() const;

private:
    Snapshot make() const;

    Sources m_sources;
    mutable std::optional<Snapshot> m_snapshot;
    mutable bool m_stale = true;
};

} // namespace wythoff
