#include "gallery/handout/GalleryHandout.h"

#include "gallery/handout/GalleryPosition.h"
#include "gallery/model/GalleryTasks.h"
#include "gallery/model/PlayJson.h"

#include <QCoreApplication>

namespace wythoff::gallery {

namespace {

struct HandoutWords {
    Q_DECLARE_TR_FUNCTIONS(HandoutWords)
};

QStringList typedPiles(const Game::Info& info, const Board& board)
{
    const auto* heaps = std::get_if<Heaps>(&board);
    if (heaps == nullptr || !info.hasAmounts || heaps->largest() <= Heaps::mostDrawnCounters)
        return {};
    QStringList names;
    for (int heap = 0; heap < heaps->count(); ++heap)
        names << (heaps->count() == 1 ? HandoutWords::tr("the pile")
                                      : HandoutWords::tr("pile %1").arg(heap + 1));
    return names;
}

std::optional<Overlay> overlayOf(const LessonStep& step, const Record& record, Progress& progress)
{
    if (!step.scene.contains("reason"))
        return std::nullopt;
    const Game& game = record.game();
    const std::vector<Reason> reasons = game.explain(
        record.board(), record.mover(), game.analyse(record.board(), Detail::OneMove, progress), progress);
    const int index = step.scene["reason"].toInt();
    return index >= 0 && index < std::ssize(reasons) && !reasons[index].example
               ? std::optional(reasons[index].overlay)
               : std::nullopt;
}

PageStep showGalleryStep(const LessonStep& step, Progress& progress)
{
    const Record record = readRecord(JsonField(step.scene));
    const Game::Info info = record.game().info();
    const QStringList piles = typedPiles(info, record.board());
    BoardScene scene = BoardScene::of(record.board());
    scene.mover = record.mover();
    scene.drawings = readDrawings(JsonField(step.scene));
    QSizeF size = boardSize(record.board(), pageBoardSide);
    size.setHeight(std::clamp(size.height(), 0.5 * pageBoardSide, 1.0 * pageBoardSide));
    const bool hasTraces = BoardPicture::of(scene, QRectF({}, size), {})->showsMovesByTraces();
    const auto start = std::make_shared<GalleryPosition>(std::make_shared<GalleryPosition::Setting>(
        GalleryPosition::Setting{record.saved().game, info, scene, size, !piles.isEmpty(), hasTraces}));

    PageStep page{info.rulesAndGoal(), {{PagePicture{size, {}, info.title + ": " + textOf(record.board())}}}};
    page.isMisere = record.game().ending() == Ending::Misere;
    page.pieces = start->paintingWith({});
    if (const std::optional<Overlay> overlay = overlayOf(step, record, progress))
        (step.hidesAnswers() ? page.explainedPieces : page.pieces) = start->paintingWith(*overlay);
    page.game = {.start = start,
                 .players = record.players(),
                 .begins = start->actor(),
                 .howToMove = piles.isEmpty() ? info.howToMove : HandoutWords::tr("Type how many to take."),
                 .roles = info.sideNames,
                 .pileNames = piles,
                 .isOrdered = hasMovingPieces(record.board()),
                 .keepsPieces = hasTraces,
                 .tellsWinner = !step.hidesAnswers()};
    return page;
}

QString galleryPositionOf(const LessonStep& /*step*/, const JsonField& scene)
{
    const Record record = readRecord(scene);
    return QStringList{record.game().name(), textOf(record.board()), QString::number(indexOf(record.mover()))}
        .join(u' ');
}

Lesson lessonOfGalleryGame(const JsonField& file, Progress& /*progress*/)
{
    file.requireVersion(gameVersion);
    const Record record = readRecord(file);
    const int index = record.isOver() ? 0 : record.cursor();
    LessonStep step{
        record.game().info().rulesAndGoal(),
        toJson(SavedPlay{
            record.saved().game, record.board(index), record.players(), {}, 0, record.mover(index)})};
    step.scene["hideAnswers"] = true;
    step.page = galleryPage;
    return {record.game().info().title, {step}};
}

} // namespace

HandoutWing galleryHandout()
{
    return {galleryPage,
            gameFormat,
            galleryPositionOf,
            showGalleryStep,
            [] { return GalleryTasks::solveForAnswer; },
            lessonOfGalleryGame};
}

} // namespace wythoff::gallery
