#include "queen/model/StateKeeper.h"

#include "common/text/InputError.h"

namespace wythoff {

namespace {

/// Stays well within a file, and is quick to copy after every move.
constexpr std::int64_t mostKeptBits = 8'000'000;

/// The first position from which the rest of the game fits into the bits that are left, which it uses up.
int firstKeptIndex(const History& history, std::int64_t& bitsLeft)
{
    const auto bitsOf = [](const Square& square) { return 64 + bitCount(square.x) + bitCount(square.y); };

    for (int index = history.length(); index > 0; --index) {
        const Move& move = history.moves()[index - 1];
        bitsLeft -= bitsOf(move.to);
        for (const Square& pawn : move.pawns)
            bitsLeft -= bitsOf(pawn);
        if (bitsLeft < 0)
            return index;
    }
    return 0;
}

/// The latest moves of a game that is too long, or only the position on the board.
SavedGame endOf(const SavedGame& game, int first)
{
    const Rules& rules = game.variant.rules();
    const History& history = game.history;
    const auto startAt = [&](int index) {
        return rules.start(history.position(index).queens, history.position(index).mover);
    };
    // A game cannot start with pawns set, or with an imitation pending.
    while (first <= history.cursor() && startAt(first) != history.position(first))
        ++first;
    SavedGame end{game.variant, game.players, History(startAt(std::min(first, history.cursor()))),
                  game.match};
    for (int index = first; first <= history.cursor() && index < history.length(); ++index)
        end.history.play(rules, history.moves()[index]);
    end.history.moveCursor(std::max(0, history.cursor() - first));
    return end;
}

/// True if a game had to be cut.
bool shortenGames(LessonProgress& progress)
{
    std::int64_t bitsLeft = mostKeptBits;
    bool isCut = false;
    const auto shorten = [&](SavedGame& game) {
        if (const int first = firstKeptIndex(game.history, bitsLeft); first > 0) {
            game = endOf(game, first);
            isCut = true;
        }
    };
    if (progress.before)
        shorten(progress.before->game);
    for (StepWork& work : progress.work)
        shorten(work.situation.game);
    return isCut;
}

} // namespace

StateKeeper::StateKeeper(Workspace& workspace, QString path)
    : Recovery(std::move(path)), m_workspace(workspace)
{
    connect(&workspace, &Workspace::changed, this, &StateKeeper::saveSoon);
    workspace.display().onChange(DisplayModel::ViewChanged, this, &StateKeeper::saveSoon);
}

LastState StateKeeper::read(const QString& path)
{
    Progress progress;
    Document document = parseDocument(readDocumentFile(path, largestState), progress, largestState);
    if (!std::holds_alternative<LastState>(document))
        throw InputError(tr("The file holds something else."));
    return std::get<LastState>(std::move(document));
}

std::optional<QString> StateKeeper::unsavedWorkIn(const QString& path)
{
    try {
        const LastState state = read(path);
        return state.lessonEdited ? std::optional(state.lesson->title) : std::nullopt;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

void StateKeeper::load(const QString& path)
{
    m_workspace.restore(read(path));
}

std::function<Recovery::Copy()> StateKeeper::capture() const
{
    const SavedGame& game = m_workspace.game().game();
    std::int64_t bitsLeft = mostKeptBits;
    const int first = firstKeptIndex(game.history, bitsLeft);
    LastState state = m_workspace.lastStateWith(first == 0 ? game : endOf(game, first));
    QString omission;
    if (first > 0)
        state.gameFile = {}; // Save must not put the end of the game in place of the whole.
    if (shortenGames(state.lessonProgress) || first > 0)
        omission = tr("This game is so long that only its latest moves would come back after a restart.");
    return [document = Document(std::move(state)), omission] {
        return Copy{fileContents(document), omission};
    };
}

} // namespace wythoff
