#include "gallery/model/PlayModel.h"

#include "gallery/games/Catalogue.h"

namespace wythoff::gallery {
namespace {

Record firstRecord()
{
    const GamePtr game = allGames().front();
    return Record({game, game->read(game->info().starts.front()), firstPlayers});
}

} // namespace

PlayModel::PlayModel(HiddenAnswers& answers) : m_answers(answers), m_record(firstRecord())
{
    answers.deriveOn(anyChange, this,
                     [this] { announce(AnalysisChanged | (hidesAnswers() ? AnswersHidden : 0)); });
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &PlayModel::playForComputer);
    connect(&m_solving, &Job::abandoned, this,
            [this] { takeSolved({{.limit = tr("The search was stopped.")}}); });
}

QString PlayModel::role(int side) const
{
    const Game::Info info = game().info();
    return info.kind == Game::Kind::Partizan ? info.sideNames.at(side) : QString();
}

std::optional<int> PlayModel::winner() const
{
    const std::optional<Side> side = m_record.winner();
    return side ? std::optional(indexOf(*side)) : std::nullopt;
}

void PlayModel::load(Record record)
{
    emit aboutToBeReplaced();
    m_record = std::move(record);
    m_hasGuessed = false;
    followPosition(Started);
}

void PlayModel::start(const GamePtr& game, const Board& board)
{
    load(Record({game, board, players(), {}, 0, m_record.mover(0), matchCarriedTo(players())}));
}

void PlayModel::restart(const Players& players, int begins)
{
    load(Record({m_record.saved().game,
                 m_record.board(0),
                 players,
                 {},
                 0,
                 static_cast<Side>(begins),
                 matchCarriedTo(players)}));
}

bool PlayModel::play(const Move& move)
{
    if (!isPersonsTurn() || !m_record.judge(move).isLegal())
        return false;
    m_hasGuessed = false;
    apply(move);
    return true;
}

void PlayModel::apply(const Move& move)
{
    m_record.play(move);
    followPosition(Moved);
}

void PlayModel::goTo(int index)
{
    if (index == m_record.cursor())
        return;
    m_record.moveCursor(index);
    m_hasGuessed = false;
    followPosition(0);
}

void PlayModel::followPosition(int changes)
{
    m_solved.reset();
    solve();
    announce(changes | PositionChanged | AnalysisChanged);
}

void PlayModel::setActive(bool active)
{
    if (std::exchange(m_isActive, active) != active)
        solveAgain();
}

void PlayModel::solveAgain()
{
    m_solved.reset();
    solve();
    announce(AnalysisChanged);
}

void PlayModel::solve()
{
    m_pause.stop();
    if (!m_isActive) {
        m_solving.discard();
        return;
    }
    m_solving.start(
        tr("Solving"),
        [game = m_record.saved().game, board = m_record.board(), mover = m_record.mover(),
         isComputers = isComputersTurn(), seed = m_random(),
         slips = isComputersTurn() &&
                 std::bernoulli_distribution(mistakeRate(players().skill))(m_random)](Progress& progress) {
            Solved solved{game->analyse(board, Detail::OneMove, progress)};
            solved.reasons = game->explain(board, mover, solved.analysis, progress);
            solved.slips = slips;
            if (slips) {
                const std::vector<Move> moves = game->moves(board, mover, Network::mostLinks);
                solved.move = moves.at(seed % moves.size());
            } else if (const std::vector<Move>& best = solved.analysis.best.at(indexOf(mover)); isComputers)
                solved.move = best.empty() ? game->guess(board, mover, seed, progress)
                                           : game->choose(board, best, seed);
            else if (!solved.analysis.isKnown() && game->info().kind == Game::Kind::Partizan &&
                     !game->winner(board, mover))
                solved.move = game->guess(board, mover, seed, progress);
            return solved;
        },
        [this](Solved solved) { takeSolved(std::move(solved)); });
}

void PlayModel::takeSolved(Solved solved)
{
    m_solved = std::move(solved);
    if (isComputersTurn())
        m_pause.start();
    announce(AnalysisChanged);
}

void PlayModel::playForComputer()
{
    const Move move = m_solved.value().move;
    m_hasGuessed = !m_solved->slips && m_solved->analysis.best.at(indexOf(m_record.mover())).empty() &&
                   m_solved->analysis.wins(m_record.mover()) != false;
    // After Cancel there is no time to think.
    apply(move.empty() ? game().choose(m_record.board(),
                                       game().moves(m_record.board(), m_record.mover(), 100), m_random())
                       : move);
}

const Analysis& PlayModel::analysis() const
{
    static const Analysis nothing;
    return m_solved && !hidesAnswers() ? m_solved->analysis : nothing;
}

Move PlayModel::guess() const
{
    return isUnknown() && !hidesAnswers() ? m_solved.value().move : Move();
}

const std::vector<Reason>& PlayModel::reasons() const
{
    static const std::vector<Reason> none;
    return m_solved && !hidesAnswers() ? m_solved->reasons : none;
}

void PlayModel::lightReason(std::optional<int> index)
{
    if (std::exchange(m_litReason, index) != index)
        announce(AnalysisChanged);
}

void PlayModel::revealReason(std::optional<int> index)
{
    if (std::exchange(m_revealedReason, index) != index)
        announce(AnalysisChanged);
}

Overlay PlayModel::overlay() const
{
    const std::vector<Reason>& shown = m_solved && m_revealedReason ? m_solved->reasons : reasons();
    const std::optional<int> index = m_revealedReason ? m_revealedReason : m_litReason;
    return index && *index < std::ssize(shown) && !shown[*index].example ? shown[*index].overlay : Overlay();
}

} // namespace wythoff::gallery
