#include "gallery/print/Worksheet.h"

#include "common/text/InputError.h"
#include "gallery/games/parts/SizedStarts.h"
#include "gallery/render/BoardPicture.h"

#include <QSet>

namespace wythoff::gallery {

namespace {

/// Writes one page.
class GameSheetWriter : private SheetWriter {
    Q_DECLARE_TR_FUNCTIONS(GameSheetWriter)

public:
    struct Question {
        QString text;
        QString answer;
    };

    GameSheetWriter(QPainter& page, const Game& game, const WorksheetOptions& options)
        : SheetWriter(page, options.paper), m_game(game), m_options(options)
    {
    }

    static Question questionOf(const Game& game, WorksheetLevel level, Progress& progress)
    {
        if (game.family() == u"subtract") {
            const Board pile = game.read(QStringLiteral("0"));
            const Reason reason =
                game.explain(pile, Side::Left, game.analyse(pile, Detail::OneMove, progress), progress)
                    .front();
            return {tr("With one pile, from which sizes does the player to move lose? What is the pattern?"),
                    reason.text.section(u'\n', 0, 0)};
        }
        if (game.family() == u"nim" && level == WorksheetLevel::Easy)
            return {tr("With two piles, when does the player to move lose? Can you say why?"),
                    tr("When the piles are equal: the other player copies each move on the other pile.")};
        if (game.family() == u"nim")
            return {tr("Split the piles into groups of 1, 2, 4 and 8, with no size twice in a pile. What do "
                       "the lost positions share?"),
                    tr("Every size of group comes in pairs. The sum in binary, without carrying, is 0.")};
        if (game.family() == u"cram")
            return {tr("On an empty 4 × 4 board the second player can always win. How?"),
                    tr("By copying: lay the domino that a half turn of the board makes of the last one.")};
        return {tr("Which kind of room can only the vertical player use? Why is it worth making?"),
                tr("Two free squares, one above the other, with none free beside them. It is a spare move "
                   "that the other player cannot spoil.")};
    }

    void writeExercises(WorksheetPage page, const std::vector<Exercise>& exercises, const Question& question)
    {
        const bool isKey = page == WorksheetPage::Key;
        writeHead(page);
        heading(tr("1. Find a winning move"));
        paragraph((m_game.info().kind == Game::Kind::Partizan
                       ? tr("You lay the vertical dominoes, and it is your move.")
                       : tr("It is your move.")) +
                  u' ' + tr("Mark a move that wins, or write “none”."));
        const QRectF area = take(room.height() - 150);
        for (int index = 0; index < std::ssize(exercises); ++index)
            writeExercise(exercises[index], cellOf(area, index), isKey);
        heading(tr("2. What do you notice?"));
        paragraph(question.text);
        isKey ? text(question.answer, look.font(1, true), 0) : lines(3);
    }

    void writeBoards()
    {
        writeHead(WorksheetPage::Boards);
        heading(tr("Boards to play on"));
        paragraph(tr(
            "Mark the moves with a pencil. One player picks the board, and the other chooses who begins."));
        std::vector<Board> boards;
        for (const QString& start : m_game.info().starts) {
            Board board = m_game.read(start);
            if (const auto* heaps = std::get_if<Heaps>(&board);
                boards.empty() || heaps == nullptr || heaps->largest() <= Heaps::mostDrawnCounters)
                boards.push_back(std::move(board));
        }
        for (int index = 0; index < 6; ++index)
            BoardPicture::of(BoardScene::of(boards.at(index % boards.size())),
                             cellOf(room, index).adjusted(8, 4, -8, -10), look)
                ->paint(painter);
    }

private:
    static QRectF cellOf(const QRectF& area, int index)
    {
        const QSizeF size(area.width() / 2, area.height() / 3);
        const int row = index / 2;
        return {area.topLeft() + QPointF(index % 2 * size.width(), row * size.height()), size};
    }

    void writeHead(WorksheetPage page)
    {
        text(titleOf(m_game.info().title, page), look.font(1.7, true), 8);
        if (page != WorksheetPage::Boards)
            text(versionName(m_options), look.font(1, true), 8);
        paragraph(m_game.info().rulesAndGoal());
        if (page == WorksheetPage::Exercises)
            nameLine();
        take(4);
    }

    void writeExercise(const Exercise& exercise, const QRectF& cell, bool isKey)
    {
        constexpr int mostNamed = 6;
        BoardScene scene = BoardScene::of(exercise.board);
        QStringList moves;
        for (const Move& move : exercise.wins)
            moves << moveText(exercise.board, move);
        if (isKey && !moves.isEmpty())
            scene.hint = exercise.wins.front();
        BoardPicture::of(scene, cell.adjusted(8, 0, -8, -44), {look.theme, 11})->paint(painter);
        painter.setFont(look.font(1, isKey));
        painter.setPen(Qt::black);
        painter.drawText(QRectF(cell.left() + 8, cell.bottom() - 44, cell.width() - 16, 38),
                         Qt::AlignCenter | Qt::TextWordWrap,
                         !isKey ? QString(32, u'_')
                         : moves.isEmpty()
                             ? tr("none")
                             : moves.mid(0, mostNamed).join("; ") + (moves.size() > mostNamed ? "; …" : ""));
    }

    const Game& m_game;
    const WorksheetOptions& m_options;
};

/// As randomStart() takes them. Empty for a game without worksheets.
QList<int> sizesAt(const Game& game, WorksheetLevel level)
{
    const int index = static_cast<int>(level);
    if (game.ending() == Ending::Misere)
        return {};
    if (game.family() == u"nim")
        return QList<QList<int>>{{2, 7}, {3, 7}, {3, 14}}.at(index);
    if (game.family() == u"cram" || game.family() == u"domineering")
        return QList<QList<int>>{{3, 3}, {3, 4}, {4, 4}}.at(index);
    if (game.family() != u"subtract")
        return {};
    const int usual = measuresOf(game).back().usual; // It grows with the amounts.
    return QList<QList<int>>{{1, usual * 5 / 6}, {1, usual * 4 / 3}, {2, usual / 2 + 1}}.at(index);
}

} // namespace

bool hasWorksheets(const Game& game)
{
    return !sizesAt(game, WorksheetLevel::Easy).isEmpty();
}

std::vector<Exercise> exercisesOf(const Game& game, WorksheetLevel level, int version, Progress& progress)
{
    std::minstd_rand random;
    QSet<QString> seen;
    std::vector<Exercise> lost;
    std::vector<Exercise> won;
    for (int tries = 0; tries < 400 && (lost.size() < 4 || won.size() < 12); ++tries) {
        const Board board = randomStart(game, sizesAt(game, level), random);
        if (seen.contains(textOf(board)) || game.winner(board, Side::Left))
            continue;
        seen << textOf(board);
        const Analysis analysis = game.analyse(board, Detail::Everything, progress);
        // Where every move wins, there is nothing to find.
        if (const std::vector<Move>& wins = analysis.best[0];
            analysis.isKnown() && wins.size() < game.moves(board, Side::Left, 100).size())
            (wins.empty() ? lost : won).push_back({board, wins});
    }
    std::vector<Exercise> exercises;
    const std::size_t lostEach = std::min<std::size_t>(2, lost.size() / 2);
    for (std::size_t index = 0; index < std::min(6 - lostEach, won.size() / 2); ++index)
        exercises.push_back(won[2 * index + version]);
    random.discard(version);
    for (std::size_t index = 0; index < lostEach; ++index)
        exercises.insert(exercises.begin() + static_cast<std::ptrdiff_t>(random() % (exercises.size() + 1)),
                         lost[2 * index + version]);
    return exercises;
}

Figure worksheetFigure(const GamePtr& game, WorksheetOptions options, Progress& progress)
{
    if (!hasWorksheets(*game))
        throw InputError(GameSheetWriter::tr("There are worksheets for these games: %1.")
                             .arg("nim, subtract, cram, domineering"));
    options.level = options.level.value_or(WorksheetLevel::Medium);
    const std::vector<Exercise> exercises = exercisesOf(*game, *options.level, options.version, progress);
    const GameSheetWriter::Question question = GameSheetWriter::questionOf(*game, *options.level, progress);
    return SheetWriter::figure(game->info().title, options.paper, static_cast<int>(options.pages.size()),
                               [=](QPainter& painter, int page) {
                                   GameSheetWriter writer(painter, *game, options);
                                   options.pages.at(page) == WorksheetPage::Boards
                                       ? writer.writeBoards()
                                       : writer.writeExercises(options.pages.at(page), exercises, question);
                               });
}

} // namespace wythoff::gallery
