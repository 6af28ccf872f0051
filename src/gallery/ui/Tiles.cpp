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
        setToolTip(summary);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::StrongFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    }

    QSize minimumSizeHint() const override { return {0, 150}; }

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
        QRectF words = QRectF(rect()).adjusted(12, 0, -8, -6);
        const double title =
            QFontMetricsF(look.font(1.1, true)).boundingRect(words, Qt::TextWordWrap, text()).height();
        const double summary = std::max(QFontMetricsF(look.font())
                                            .boundingRect(words, Qt::TextWordWrap, accessibleDescription())
                                            .height(),
                                        3.6 * look.textSize);
        const bool hasSummary = title + summary < 0.55 * height(); // The picture comes first.
        words.setTop(words.bottom() - title - (hasSummary ? summary + 2 : 2));
        m_picture(painter, {10, 8, width() - 20.0, words.top() - 14}, {look.theme, 9, true});
        QRectF used;
        painter.setPen(look.theme.text);
        painter.setFont(look.font(1.1, true));
        painter.drawText(words, Qt::TextWordWrap, text(), &used);
        words.setTop(used.bottom() + 2);
        painter.setPen(look.theme.mutedText);
        painter.setFont(look.font());
        painter.drawText(words, Qt::TextWordWrap, hasSummary ? accessibleDescription() : QString());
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
    const QStringList groups{Tile::tr("Start here"), Tile::tr("Next steps"), Tile::tr("Advanced")};
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(2, 0, 2, 2);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(6);
    int count = 0;
    const auto add = [&](Tile* tile, const auto& onClick) {
        const int row = count / columns;
        QObject::connect(tile, &Tile::clicked, tile, onClick);
        if (count % columns == 0 && row < groups.size())
            grid->addWidget(makeLabel(groups[row], "title", false), 2 * row, 0, 1, columns);
        grid->addWidget(tile, 2 * row + 1, count++ % columns);
    };
    auto* queen = new Tile(Tile::tr("Wythoff’s game"), Tile::tr("Move the queen, and get her to the corner."),
                           paintQueenTile, preferences);
    // Whoever picks another game is done with the challenge.
    Classroom& classroom = gallery.classroom();
    add(queen, [&classroom, toQueen] {
        if (!classroom.player().isTeachingOn(firstPage))
            classroom.challenges().leave();
        toQueen->trigger();
    });
    for (const GamePtr& game : gamesByDifficulty()) {
        const auto picture = [sample = sampleOf(*game)](QPainter& painter, const QRectF& bounds,
                                                        const Look& look) {
            BoardPicture::of(sample, bounds, look)->paint(painter);
        };
        add(new Tile(game->info().title, game->info().summary, picture, preferences),
            [&gallery, &classroom, game] {
                classroom.challenges().leave();
                classroom.boards().show(galleryPage);
                gallery.openGame(game);
            });
    }
    QScrollArea* area = makeScrolled(sheet);
    area->setFocusProxy(queen);
    return area;
}

} // namespace wythoff::gallery
