#pragma once

#include "queen/families/Variant.h"
#include "queen/game/Square.h"

#include <QFlags>
#include <QStringList>
#include <map>

namespace wythoff {

enum class Layer {
    Squares = 1 << 0,
    Coordinates = 1 << 1,
    LegalMoves = 1 << 2,
    Queens = 1 << 3,
    ColdSquares = 1 << 4,
    Beams = 1 << 5,
    GoldenLines = 1 << 6,
    /// Who wins and how: rings on the board, and the words cold and hot.
    Verdicts = 1 << 7,
    Grundy = 1 << 8,
};
Q_DECLARE_FLAGS(Layers, Layer)
Q_DECLARE_OPERATORS_FOR_FLAGS(Layers)

constexpr Layers plainLayers = Layer::Squares | Layer::Coordinates | Layer::LegalMoves | Layer::Queens;
constexpr Layers usualLayers = plainLayers | Layer::ColdSquares | Layer::Beams | Layer::Verdicts;

/// What a click on the board does.
enum class Mode { Play, Explore, Discover };
enum class Panel { None, Chart, Table, Graph, Why, Grundy, Moves, Digits };

/// What fills the window.
enum class ShownPart {
    Board,
    BoardAndPiles,
    Piles,
    /// The panel in front, without the board.
    Panel,
    /// A lesson's caption, in large type.
    Caption,
};
enum class ChartKind { Positions, Ratio, Distance, Histogram, Density };

/// For files and the command line, in the order of ChartKind.
inline const QStringList chartNames{"positions", "ratio", "distance", "histogram", "density"};

/// An arrow on the board; a circle where both ends are one square.
struct Drawing {
    Square from;
    Square to;

    bool operator==(const Drawing& other) const = default;
};

constexpr int mostSieveSteps = 200;
constexpr int farthestAskedValue = 63;

/// What is shown around a game. All but the game's own moves is here.
struct DisplayState {
    Mode mode = Mode::Play;
    Panel panel = Panel::Chart;
    ChartKind chart = ChartKind::Positions;
    /// With answers hidden, the panels tell only what these layers tell.
    bool hideAnswers = false;
    Layers layers = usualLayers;
    std::optional<Square> selection = {};
    std::optional<Variant> compared = {};
    std::optional<int> litValue = {};
    std::optional<double> guessedSlope = {};
    int sieveSteps = 0;
    /// The class's guesses, Cold or Hot.
    std::map<Square, Heat> marks = {};
    std::vector<Drawing> drawings = {};
    ShownPart subject = ShownPart::Board;
    /// How many pairs the table lists although the cold squares are hidden.
    int listedPairs = 0;
    /// The square whose Grundy value the class works out. Only the values nearer to the corner show.
    std::optional<Square> askedValue = {};

    /// Whether panels, tooltips and accessible text may show what the layer shows. ShownAnswers applies it.
    bool mayReveal(Layer layer) const { return !hideAnswers || layers.testFlag(layer); }

    bool operator==(const DisplayState& other) const = default;
};

} // namespace wythoff
