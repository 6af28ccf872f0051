#include "queen/model/SnapshotModel.h"

namespace wythoff {
namespace {

std::vector<Square> latestPath(const History& history)
{
    constexpr int longestPath = 100;
    std::vector<Square> path;
    for (int index = std::max(0, history.cursor() - longestPath);
         index <= history.cursor() && history.start().queens.size() == 1; ++index)
        path.push_back(history.position(index).queen());
    return path;
}

} // namespace

SnapshotModel::SnapshotModel(const Sources& sources) : m_sources(sources)
{
    const auto outdate = [this] { m_stale = true; };
    sources.game.deriveOn(anyChange, this, outdate);
    sources.display.deriveOn(DisplayModel::StateChanged, this, outdate);
    sources.game.onChange(anyChange, this, [this](int changes) {
        announce(OtherChange | ((changes & GameModel::PositionChanged) != 0 ? PositionChanged : 0) |
                 ((changes & GameModel::AnalysisChanged) != 0 ? AnswersChanged : 0));
    });
    sources.display.onChange(DisplayModel::StateChanged, this, [this](int changes) {
        announce((changes & (DisplayModel::LayersChanged | DisplayModel::SieveChanged)) != 0 ? AnswersChanged
                                                                                             : OtherChange);
    });
    const auto repaint = [this] {
        m_stale = true;
        announce(OtherChange);
    };
    connect(&sources.comparison, &RuleComparison::changed, this, repaint);
    connect(&sources.discovery, &Discovery::changed, this, repaint);
    sources.tasks.task().deriveOn(anyChange, this, repaint);
    connect(&sources.hints, &Hints::changed, this, repaint);
}

QStringList SnapshotModel::account() const
{
    const Narration words = narration();
    return {words.lastAct(), words.headlineSentence(), words.standing(), words.imitationCounts()};
}

const Snapshot& SnapshotModel::current() const
{
    if (std::exchange(m_stale, false))
        m_snapshot = make();
    return *m_snapshot;
}

Snapshot SnapshotModel::make() const
{
    const GameModel& game = m_sources.game;
    const RuleComparison& comparison = m_sources.comparison;
    const SolverResults results{game.solutions().solution(), game.solutions().grundy(),
                                comparison.isActive() ? comparison.solutions().solution() : nullptr,
                                game.solutions().edges()};
    const Snapshot::Play play{position(), game.wins(), game.activeQueen(), lastQueenMove(game.history())};
    Snapshot shot(game.variant(), results, play, m_sources.display.state(),
                  m_snapshot ? &*m_snapshot : nullptr);

    if (shot.display.mode == Mode::Discover) { // The class needs the board to itself.
        shot.display.layers &= ~(Layer::Queens | Layer::LegalMoves | Layer::Verdicts);
        shot.position.pawns.clear();
    }
    const std::vector<Square>& draft = game.draftPawns();
    shot.position.pawns.insert(shot.position.pawns.end(), draft.begin(), draft.end());
    const std::vector<Drawing>& proofs = m_sources.discovery.proofs();
    shot.pointers = m_sources.hints.arrows();
    shot.pointers.insert(shot.pointers.end(), proofs.begin(), proofs.end());
    shot.wrongMarks = m_sources.discovery.wrongMarks();
    m_sources.tasks.drawOn(shot);
    shot.path = latestPath(game.history());
    if (game.players().areTwoPeople() && shot.display.mode == Mode::Play)
        shot.side = game.isOver() ? game.rules().winner(game.position()) : game.position().actor();
    return shot;
}

} // namespace wythoff
