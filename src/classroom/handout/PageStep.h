#pragma once

#include "classroom/lesson/LessonBoard.h"
#include "common/paint/Look.h"

#include <QPainterPath>

#include <memory>

class QPainter;

namespace wythoff {

// What a wing gives for one step of the pupils' page. Lengths are in the pixels of the step's board.

/// A board is about this wide. The page scales it, so its type must still be legible on a phone.
constexpr int pageBoardSide = 480;

inline Look pageLook(const Theme& theme)
{
    return {theme, 16};
}

/// It must draw the same things in the same order in every theme.
using Painting = std::function<void(QPainter&, const Theme&)>;

struct PagePicture {
    QSizeF size;
    Painting paint;
    /// For a screen reader.
    QString description;
};

/// A place to tap.
struct PageSpot {
    QPainterPath area;
    QString name;
    /// What is outlined once it is picked, where that is not the area.
    QPainterPath mark = {};
};

struct PageMove {
    QString text;
    /// Each is a list of spots that makes the move. Without any it can only be typed.
    QList<QList<PageSpot>> ways = {};
    /// What it leaves on the board that no later position shows by itself, such as a domino.
    Painting trace = {};
};

struct PagePieces {
    Painting paint;
    QString description;
    /// In a game whose amounts may be typed: the piles, with every digit.
    QStringList piles = {};
    /// In a game by score: the totals of the two sides.
    QStringList scores = {};
    /// What to do, on a turn that is not the usual kind.
    QString prompt = {};
};

enum class Winner { NotKnown = -1, FirstSide, SecondSide, Draw };

/// A position of any game, with the move that led to it.
class PagePosition {
public:
    using Ptr = std::shared_ptr<const PagePosition>;

    virtual ~PagePosition() = default;

    /// The same for positions that play and look alike.
    virtual std::string key() const = 0;
    virtual int actor() const = 0;
    virtual bool isOver() const = 0;
    /// Under best play.
    virtual Winner winner(Progress& progress) const = 0;
    /// After each move, but no more than `most`.
    virtual std::vector<Ptr> successors(std::size_t most) const = 0;
    /// After each of the moves that the computer would choose among. The game must not be over.
    virtual std::vector<Ptr> replies(Progress& progress) const = 0;

    /// The same for last moves that look alike; empty where that is rare.
    virtual std::string moveKey() const = 0;
    virtual PageMove lastMove() const = 0;
    virtual PagePieces pieces() const = 0;
};

struct PageGame {
    PagePosition::Ptr start;
    Players players;
    /// The side that moves first, although the other may set pawns before that.
    int begins = 0;
    QString howToMove;
    /// Of a game whose sides differ.
    std::array<QString, 2> roles = {};
    /// Where amounts may be typed.
    QStringList pileNames = {};
    /// Whether a move's spots are tapped in their order.
    bool isOrdered = false;
    /// Whether dots show the moves before anything is picked.
    bool showsTargets = false;
    /// Whether only the moves' traces change the picture.
    bool keepsPieces = false;
    bool tellsWinner = false;
};

/// For Task::MarkCold.
struct PageMarks {
    enum class Mark { None, Cold, Hot };
    struct Square {
        PageSpot spot;
        bool isCold = false;
        Mark given = Mark::None;
        /// The index of the square that a winning move leads to, or −1.
        int winningMove = -1;
    };

    QList<Square> squares;
    /// On the first square: a cold mark, a hot one, and the frame of a wrong one.
    std::array<Painting, 3> signs;
};

/// For Task::GuessSlope, on a chart whose axes both run from 0 to the same number.
struct PageSlope {
    QRectF area;
    double guess = 1;
    QList<double> slopes;
    double tolerance = 0;
};

/// Each part may be missing.
struct PageView {
    std::optional<PagePicture> board = {};
    std::optional<PagePicture> chart = {};
    /// The first row is the heading.
    QList<QStringList> table = {};
};

struct PageStep {
    QString rules;
    /// One, or one for each step of the sieve.
    QList<PageView> views;
    /// Over the board until a move is made; and in their place while the answer is shown.
    Painting pieces = {};
    Painting explainedPieces = {};
    std::optional<PageGame> game = {};
    std::optional<PageMarks> marks = {};
    std::optional<PageSlope> slope = {};
    /// A tap on one shows its name. The first is on show to begin with.
    QList<PageSpot> readings = {};
    /// Then the rules are not folded away: the board does not show that the last move loses.
    bool isMisere = false;
};

/// A wing's part in the pupils' page. Any thread may call these. They throw InputError.
struct HandoutWing {
    QString page;
    QString gameFormat;
    /// The game and the position, in no language. It also checks the scene.
    std::function<QString(const LessonStep&, const JsonField& scene)> positionOf;
    std::function<PageStep(const LessonStep&, Progress&)> show;
    std::function<LessonBoard::Answerer()> makeAnswerer;
    /// A lesson of one step, to play from where a saved game stands.
    std::function<Lesson(const JsonField& file, Progress&)> lessonOfGame;
    /// A picture for the end of a lesson that has this step, if there is one.
    std::function<std::optional<PagePicture>(const LessonStep&, Progress&)> closingPicture = {};
};

/// By page.
using HandoutWings = QMap<QString, HandoutWing>;

inline HandoutWings handoutWings(const QList<HandoutWing>& wings)
{
    HandoutWings byPage;
    for (const HandoutWing& wing : wings)
        byPage[wing.page] = wing;
    return byPage;
}

} // namespace wythoff
