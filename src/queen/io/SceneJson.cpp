#include "queen/io/SceneJson.h"

#include "queen/text/SquareText.h"

namespace wythoff {
namespace {

// In the order of the enumerators. Files hold these names, so they never change.
const QStringList layerNames{"squares", "coordinates",  "legal-moves", "queens", "cold",
                             "beams",   "golden-lines", "verdicts",    "grundy"};
const QStringList modeNames{"play", "explore", "discover"};
const QStringList panelNames{"none", "chart", "table", "graph", "why", "grundy", "moves", "digits"};
const QStringList displayNames{"board", "board-and-piles", "piles", "panel", "caption"};

constexpr int mostMarks = 100'000;

template <typename Enum>
void readChoice(const JsonField& json, const QStringList& names, Enum& value)
{
    if (json.exists())
        value = static_cast<Enum>(json.choice(names));
}

void writeMarks(const std::map<Square, Heat>& marks, Heat heat, const char* key, QJsonObject& json)
{
    std::vector<Square> squares;
    for (const auto& mark : marks) {
        if (mark.second == heat)
            squares.push_back(mark.first);
    }
    if (!squares.empty())
        json[QLatin1String(key)] = toJson(squares);
}

void writeDisplay(const DisplayState& display, QJsonObject& json)
{
    QJsonArray layers;
    for (int bit = 0; bit < layerNames.size(); ++bit) {
        if (display.layers.testFlag(static_cast<Layer>(1 << bit)))
            layers.append(layerNames[bit]);
    }
    json["layers"] = layers;
    json["mode"] = modeNames[static_cast<int>(display.mode)];
    json["panel"] = panelNames[static_cast<int>(display.panel)];
    json["chart"] = chartNames[static_cast<int>(display.chart)];
    json["hideAnswers"] = display.hideAnswers;
    if (display.selection)
        json["selection"] = toJson(*display.selection);
    if (display.compared) {
        QJsonObject compared;
        writeVariant(*display.compared, compared);
        json["compare"] = compared;
    }
    if (display.litValue)
        json["litValue"] = *display.litValue;
    if (display.guessedSlope)
        json["guessedSlope"] = *display.guessedSlope;
    if (display.sieveSteps > 0)
        json["sieveSteps"] = display.sieveSteps;
    if (display.subject != ShownPart::Board)
        json["display"] = displayNames[static_cast<int>(display.subject)];
    if (display.listedPairs > 0)
        json["listedPairs"] = display.listedPairs;
    if (display.askedValue)
        json["askedValue"] = toJson(*display.askedValue);
    writeMarks(display.marks, Heat::Cold, "markedCold", json);
    writeMarks(display.marks, Heat::Hot, "markedHot", json);
    QJsonArray drawings;
    for (const Drawing& drawing : display.drawings)
        drawings.append(QJsonObject{{"from", toJson(drawing.from)}, {"to", toJson(drawing.to)}});
    if (!drawings.isEmpty())
        json["drawings"] = drawings;
}

DisplayState readDisplay(const JsonField& json)
{
    DisplayState display;
    display.hideAnswers = json["hideAnswers"].flag();
    display.layers = json["layers"].exists() ? Layers() : display.hideAnswers ? plainLayers : usualLayers;
    for (const JsonField& layer : json["layers"].items(100))
        display.layers |= static_cast<Layer>(1 << layer.choice(layerNames));
    readChoice(json["mode"], modeNames, display.mode);
    readChoice(json["panel"], panelNames, display.panel);
    readChoice(json["chart"], chartNames, display.chart);
    if (json["selection"].exists()) // Release 1.0 stored rows of the table that lie just past the board.
        display.selection = readSquare(json["selection"], 2 * windowLimits.formulaDigits);
    if (json["compare"].exists())
        display.compared = readVariant(json["compare"]);
    if (json["litValue"].exists())
        display.litValue = json["litValue"].integer(0, GrundyTable::none - 1);
    if (json["guessedSlope"].exists())
        display.guessedSlope = json["guessedSlope"].real(0.01, 100);
    if (json["sieveSteps"].exists())
        display.sieveSteps = json["sieveSteps"].integer(0, mostSieveSteps);
    readChoice(json["display"], displayNames, display.subject);
    if (json["listedPairs"].exists())
        display.listedPairs = json["listedPairs"].integer(0, mostSieveSteps);
    if (json["askedValue"].exists())
        display.askedValue = readSquare(json["askedValue"]);
    if (display.askedValue && display.askedValue->larger() > farthestAskedValue)
        json["askedValue"].refuse(JsonField::tr("x and y may be at most %1.").arg(farthestAskedValue));
    for (const Square& square : readSquares(json["markedCold"], mostMarks))
        display.marks[square] = Heat::Cold;
    for (const Square& square : readSquares(json["markedHot"], mostMarks))
        display.marks[square] = Heat::Hot;
    for (const JsonField& drawing : json["drawings"].items(mostMarks))
        display.drawings.push_back({readSquare(drawing["from"]), readSquare(drawing["to"])});
    return display;
}

} // namespace

QJsonObject toJson(const Scene& scene)
{
    QJsonObject json{{"queens", toJson(scene.queens)}};
    writeVariant(scene.variant, json);
    writePlayers(scene.players, json);
    if (scene.view)
        json["view"] = QJsonObject{{"from", toJson(scene.view->low)}, {"to", toJson(scene.view->high)}};
    if (scene.chartSide)
        json["chartSide"] = fullText(*scene.chartSide);
    writeDisplay(scene.display, json);
    return json;
}

Scene readScene(const JsonField& json)
{
    Scene scene;
    scene.variant = readVariant(json);
    scene.queens = readQueens(json["queens"], scene.variant);
    scene.players = readPlayers(json);
    if (json["view"].exists()) {
        scene.view = Region{readSquare(json["view"]["from"]), readSquare(json["view"]["to"])};
        if (scene.view->isEmpty())
            json["view"].refuse(JsonField::tr("\"to\" must lie above and to the right of \"from\"."));
    }
    if (json["chartSide"].exists())
        scene.chartSide = std::max<BigInt>(1, json["chartSide"].number(windowLimits.formulaDigits));
    scene.display = readDisplay(json);
    return scene;
}

} // namespace wythoff
