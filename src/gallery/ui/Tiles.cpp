#include "gallery/ui/Tiles.h"

#include "common/paint/Shapes.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "gallery/games/Catalogue.h"
#include "gallery/render/BoardPicture.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QKeyEvent>

namespace wythoff::gallery {
namespace {

class Tile : public QAbstractButton {
    Q_DECLARE_TR_FUNCTIONS(Tile)

public:
    using Picture = std::function<void(QPainter&, const QRectF&, const Look&)>;

    Tile(const QString& title, const QString& summary, Picture picture, const Preferences& preferences)
        : m_picture(std::move(picture)), m_preferences(preferences)
    {
        setText(title);
        setAccessibleDescription(summary);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::StrongFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    }

    QSize minimumSizeHint() const override { return {0, 205}; }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter
            ? click()
            : QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        Look look = m_preferences.look();
        look.textSize = std::min(
            look.textSize, std::max(13.0, width() / 15.0)); // Large type would leave the picture no room.
        const bool isLit = underMouse() || hasFocus();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(isLit ? look.theme.accent : look.theme.border, isLit ? 2 : 1));
        painter.setBrush(look.theme.surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);
        QRectF words = QRectF(rect()).adjusted(14, 0, -14, -4);
        const double needed =
            QFontMetricsF(look.font(1.15, true)).boundingRect(words, Qt::TextWordWrap, text()).height() +
            QFontMetricsF(look.font())
                .boundingRect(words, Qt::TextWordWrap, accessibleDescription())
                .height();
        words.setTop(words.bottom() - std::max(needed + 8, 6.3 * look.textSize));
        m_picture(painter, {10, 10, width() - 20.0, words.top() - 16}, {look.theme, 9});
        QRectF used;
        painter.setPen(look.theme.text);
        painter.setFont(look.font(1.15, true));
        painter.drawText(words, Qt::TextWordWrap, text(), &used);
        words.setTop(used.bottom() + 2);
        painter.setPen(look.theme.mutedText);
        painter.setFont(look.font());
        painter.drawText(words, Qt::TextWordWrap, accessibleDescription());
    }

private:
    Picture m_picture;
    const Preferences& m_preferences;
};

void paintQueenTile(QPainter& painter, const QRectF& bounds, const Look& look)
{
    constexpr int side = 5;
    const double unit = std::min(bounds.width(), bounds.height()) / side;
    const QPointF corner = bounds.center() + QPointF(-unit, unit) * (side - 1) / 2;
    for (int x = 0; x < side; ++x) {
        for (int y = 0; y < side; ++y)
            painter.fillRect(QRectF(corner + QPointF(x - 0.5, -y - 0.5) * unit, QSizeF(unit, unit)),
                             (x + y) % 2 == 0 ? look.theme.darkSquare : look.theme.lightSquare);
    }
    drawStar(painter, corner, unit * 0.5, look.theme.text);
    drawQueen(painter, corner + QPointF(3, -3) * unit, unit, look.theme.text, look.theme.surface);
}

/// Its usual start, a few moves on.
BoardScene sampleOf(const Game& game)
{
    BoardScene scene = BoardScene::of(game.read(game.info().starts.front()));
    for (const int choice : {2, 17, 0}) {
        const std::vector<Move> moves = game.moves(scene.board, scene.mover, 100);
        if (moves.empty() || std::holds_alternative<Sum>(scene.board)) // Moves only make its trees smaller.
            break;
        scene.earlier = scene.board;
        scene.played.push_back({moves.at(choice % moves.size()), scene.mover});
        scene.board = game.after(scene.board, scene.mover, scene.played.back().move);
        scene.mover = opposite(scene.mover);
    }
    return scene;
}

} // namespace

QWidget* makeTiles(Gallery& gallery, QAction* toQueen, const Preferences& preferences)
{
    constexpr int columns = 5;
    auto* grid = new QGridLayout;
    grid->setSpacing(10);
    const auto add = [&](Tile* tile, const auto& onClick) {
        QObject::connect(tile, &Tile::clicked, tile, onClick);
        grid->addWidget(tile, grid->count() / columns, grid->count() % columns);
    };
    add(new Tile(Tile::tr("Wythoff’s game"), Tile::tr("Back to the queen on her way to the corner."),
                 paintQueenTile, preferences),
        [toQueen] { toQueen->trigger(); });
    for (const GamePtr& game : allGames()) {
        const auto picture = [sample = sampleOf(*game)](QPainter& painter, const QRectF& bounds,
                                                        const Look& look) {
            BoardPicture::of(sample, bounds, look)->paint(painter);
        };
        add(new Tile(game->info().title, game->info().summary, picture, preferences),
            [&gallery, game] { gallery.openGame(game); });
    }
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(4, 4, 2, 6);
    column->addWidget(makeLabel(Tile::tr("Who moves last?"), "headline", false));
    column->addLayout(grid, 1);
    QScrollArea* area = makeScrolled(sheet);
    area->setFocusProxy(grid->itemAt(1)->widget());
    return area;
}

} // namespace wythoff::gallery
