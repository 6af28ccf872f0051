#include "gallery/handout/GalleryPosition.h"

#include "common/text/NumberText.h"

#include <algorithm>

namespace wythoff::gallery {

namespace {

/// The notation leaves out some of what a picture shows: which of two like links, coins or cakes is gone.
std::string keyOfBoard(const Board& board)
{
    std::string key;
    if (const auto* grid = std::get_if<Grid>(&board)) {
        key = grid->squares;
    } else if (const auto* network = std::get_if<Network>(&board)) {
        for (const Network::Link& link : network->links)
            key += static_cast<char>(link.state);
    } else if (const auto* row = std::get_if<CoinRow>(&board)) {
        key = std::to_string(row->first) + ' ' + std::to_string(row->end);
    } else if (const auto* cakes = std::get_if<Cakes>(&board)) {
        for (const Cake& cake : cakes->cakes())
            key += cake.text().toStdString() + ' ' + std::to_string(cake.place.row) + ' ' +
                   std::to_string(cake.place.column) + ' ';
    } else {
        key = textOf(board).toStdString();
    }
    return key;
}

} // namespace

GalleryPosition::GalleryPosition(std::shared_ptr<const Setting> setting)
    : m_setting(std::move(setting)), m_board(m_setting->start.board), m_mover(m_setting->start.mover)
{
}

GalleryPosition::GalleryPosition(std::shared_ptr<const GalleryPosition> before, Move move)
    : m_setting(before->m_setting), m_before(std::move(before)), m_move(std::move(move)),
      m_board(game().after(m_before->m_board, m_before->m_mover, m_move)),
      m_mover(opposite(m_before->m_mover)), m_scores(m_before->m_scores)
{
    m_scores.at(m_before->actor()) += game().gain(m_before->m_board, m_move);
}

std::string GalleryPosition::key() const
{
    return keyOfBoard(m_board) + ' ' + std::to_string(m_scores[0]) + (m_mover == Side::Left ? 'L' : 'R');
}

// The start's search has a small budget. Once that succeeds, those of later positions are no longer.
Winner GalleryPosition::winner(Progress& progress) const
{
    const Analysis analysis = game().analyse(m_board, m_before ? Detail::Outcome : Detail::OneMove, progress);
    std::optional<bool> wins = analysis.wins(m_mover);
    if (analysis.margin) {
        const std::int64_t lead = m_scores.at(actor()) - m_scores.at(1 - actor()) + *analysis.margin;
        if (lead == 0)
            return Winner::Draw;
        wins = lead > 0;
    }
    return wins ? static_cast<Winner>(*wins ? actor() : 1 - actor()) : Winner::NotKnown;
}

std::vector<PagePosition::Ptr> GalleryPosition::after(const std::vector<Move>& moves) const
{
    std::vector<Ptr> positions;
    positions.reserve(moves.size());
    for (const Move& move : moves)
        positions.push_back(std::make_shared<GalleryPosition>(shared_from_this(), move));
    return positions;
}

std::vector<PagePosition::Ptr> GalleryPosition::successors(std::size_t most) const
{
    return after(game().moves(m_board, m_mover, most));
}

std::vector<PagePosition::Ptr> GalleryPosition::replies(Progress& progress) const
{
    constexpr std::size_t mostChoices = 8;
    std::vector<Move> best = game().analyse(m_board, Detail::OneMove, progress).best.at(actor());
    if (best.empty())
        best = game().moves(m_board, m_mover, mostChoices);
    std::vector<Move> chosen;
    for (std::size_t seed = 0; seed < std::min(best.size(), mostChoices); ++seed) {
        Move move = game().choose(m_board, best, seed);
        if (std::find(chosen.begin(), chosen.end(), move) != chosen.end())
            break;
        chosen.push_back(std::move(move));
    }
    return after(chosen);
}

BoardScene GalleryPosition::scene() const
{
    BoardScene scene = m_setting->start;
    scene.board = m_board;
    scene.mover = m_mover;
    for (int spot = 0, spots = isOver() || m_setting->showsMovesByTraces ? 0 : spotCount(m_board);
         spot < spots; ++spot) {
        if (game().judge(m_board, m_mover, game().withPick({}, {spot})).state != Attempt::State::Illegal)
            scene.openSpots.push_back(spot);
    }
    return scene;
}

Painting GalleryPosition::paintingWith(const Overlay& overlay) const
{
    BoardScene shown = scene();
    shown.overlay = overlay;
    return [shown, size = m_setting->size](QPainter& painter, const Theme& theme) {
        BoardPicture::of(shown, QRectF({}, size), pageLook(theme))->paint(painter);
    };
}

PagePieces GalleryPosition::pieces() const
{
    PagePieces pieces{paintingWith({}), textOf(m_board)};
    if (m_setting->hasTypedAmounts) {
        for (const BigInt& size : std::get<Heaps>(m_board).sizes)
            pieces.piles << fullText(size);
    }
    if (m_setting->info.kind == Game::Kind::Scored)
        pieces.scores = {QString::number(m_scores[0]), QString::number(m_scores[1])};
    return pieces;
}

std::optional<PageSpot> GalleryPosition::spotOf(const Pick& pick) const
{
    const auto* heaps = std::get_if<Heaps>(&m_board);
    if (heaps != nullptr && m_setting->hasTypedAmounts && heaps->largest() > Heaps::mostDrawnCounters)
        return std::nullopt;
    if (!m_picture)
        m_picture = BoardPicture::of(scene(), QRectF({}, m_setting->size), pageLook(Theme::light()));
    PageSpot spot{{}, moveText(m_board, {pick}), m_picture->shapeOf(pick)};
    for (const BoardPicture::Spot& each : m_picture->spots()) {
        if (each.pick.spot == pick.spot && game().withPick({}, each.pick) == Move{pick})
            spot.area.addPath(each.area);
    }
    return spot.area.isEmpty() ? std::nullopt : std::optional(spot);
}

std::string GalleryPosition::moveKey() const
{
    return m_setting->showsMovesByTraces
               ? std::to_string(m_move.front().spot) + (m_mover == Side::Left ? 'R' : 'L') +
                     std::to_string(m_move.back().spot)
               : std::string();
}

PageMove GalleryPosition::lastMove() const
{
    PageMove move{moveText(m_before->m_board, m_move)};
    QList<PageSpot> way;
    for (const Pick& pick : m_move) {
        if (const std::optional<PageSpot> spot = m_before->spotOf(pick))
            way << *spot;
    }
    if (way.size() == std::ssize(m_move))
        move.ways << way;
    if (m_setting->showsMovesByTraces || std::holds_alternative<CoinRow>(m_board)) {
        BoardScene shown = scene();
        for (const GalleryPosition* position = this; position->m_before; position = position->m_before.get())
            shown.played.insert(shown.played.begin(), {position->m_move, opposite(position->m_mover)});
        move.trace = [shown, size = m_setting->size](QPainter& painter, const Theme& theme) {
            painter.setRenderHint(QPainter::Antialiasing);
            BoardPicture::of(shown, QRectF({}, size), pageLook(theme))->paintTrace(painter);
        };
    }
    return move;
}

} // namespace wythoff::gallery
