#pragma once

#include "classroom/handout/PageStep.h"
#include "gallery/games/Game.h"
#include "gallery/render/BoardPicture.h"

namespace wythoff::gallery {

/// A position of any of the gallery's games, for the pupils' page.
class GalleryPosition : public PagePosition, public std::enable_shared_from_this<GalleryPosition> {
public:
    /// What the positions of one game share.
    struct Setting {
        GamePtr game;
        Game::Info info;
        BoardScene start;
        QSizeF size;
        bool hasTypedAmounts = false;
        bool showsMovesByTraces = false;
    };

    explicit GalleryPosition(std::shared_ptr<const Setting> setting);
    GalleryPosition(std::shared_ptr<const GalleryPosition> before, Move move);

    Painting paintingWith(const Overlay& overlay) const;

    std::string key() const override;
    int actor() const override { return indexOf(m_mover); }
    bool isOver() const override { return game().winner(m_board, m_mover).has_value(); }
    Winner winner(Progress& progress) const override;
    std::vector<Ptr> successors(std::size_t most) const override;
    std::vector<Ptr> replies(Progress& progress) const override;
    std::string moveKey() const override;
    PageMove lastMove() const override;
    PagePieces pieces() const override;

private:
    const Game& game() const { return *m_setting->game; }
    BoardScene scene() const;
    std::vector<Ptr> after(const std::vector<Move>& moves) const;
    /// No value for a pick that the picture has no place for.
    std::optional<PageSpot> spotOf(const Pick& pick) const;

    std::shared_ptr<const Setting> m_setting;
    std::shared_ptr<const GalleryPosition> m_before;
    Move m_move;
    Board m_board;
    Side m_mover;
    std::array<std::int64_t, 2> m_scores = {};
    /// Made when a move from here is first described.
    mutable std::unique_ptr<BoardPicture> m_picture;
};

} // namespace wythoff::gallery
