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
void readChoice(const JsonValue& json, const QStringList& names, Enum& value)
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

void writeStaging(const Staging& staging, QJsonObject& json)
{
    QJsonArray layers;
    for (int bit = 0; bit < layerNames.size(); ++bit) {
        if (staging.layers.testFlag(static_cast<Layer>(1 << bit)))
            layers.append(layerNames[bit]);
    }
    json["layers"] = layers;
    json["mode"] = modeNames[static_cast<int>(staging.mode)];
    json["panel"] = panelNames[static_cast<int>(staging.panel)];
    json["chart"] = chartNames[static_cast<int>(staging.chart)];
    json["hideAnswers"] = staging.hideAnswers;
    if (staging.selection)
        json["selection"] = toJson(*staging.selection);
    if (staging.compared) {
        QJsonObject compared;
        writeVariant(*staging.compared, compared);
        json["compare"] = compared;
    }
    if (staging.litValue)
        json["litValue"] = *staging.litValue;
    if (staging.guessedSlope)
        json["guessedSlope"] = *staging.guessedSlope;
    if (staging.sieveSteps > 0)
        json["sieveSteps"] = staging.sieveSteps;
    if (staging.display != DisplayKind::Board)
        json["display"] = displayNames[static_cast<int>(staging.display)];
    if (staging.listedPairs > 0)
        json["listedPairs"] = staging.listedPairs;
    if (staging.askedValue)
        json["askedValue"] = toJson(*staging.askedValue);
    writeMarks(staging.marks, Heat::Cold, "markedCold", json);
    writeMarks(staging.marks, Heat::Hot, "markedHot", json);
    QJsonArray drawings;
    for (const Drawing& drawing : staging.drawings)
        drawings.append(QJsonObject{{"from", toJson(drawing.from)}, {"to", toJson(drawing.to)}});
    if (!drawings.isEmpty())
        json["drawings"] = drawings;
}

Staging readStaging(const JsonValue& json)
{
    Staging staging;
    staging.hideAnswers = json["hideAnswers"].flag();
    staging.layers = json["layers"].exists() ? Layers() : staging.hideAnswers ? plainLayers : usualLayers;
    for (const JsonValue& layer : json["layers"].items(100))
        staging.layers |= static_cast<Layer>(1 << layer.choice(layerNames));
    readChoice(json["mode"], modeNames, staging.mode);
    readChoice(json["panel"], panelNames, staging.panel);
    readChoice(json["chart"], chartNames, staging.chart);
    if (json["selection"].exists()) // Release 1.0 stored rows of the table that lie just past the board.
        staging.selection = json["selection"].square(2 * windowLimits.formulaDigits);
    if (json["compare"].exists())
        staging.compared = readVariant(json["compare"]);
    if (json["litValue"].exists())
        staging.litValue = json["litValue"].integer(0, GrundyTable::none - 1);
    if (json["guessedSlope"].exists())
        staging.guessedSlope = json["guessedSlope"].real(0.01, 100);
    if (json["sieveSteps"].exists())
        staging.sieveSteps = json["sieveSteps"].integer(0, mostSieveSteps);
    readChoice(json["display"], displayNames, staging.display);
    if (json["listedPairs"].exists())
        staging.listedPairs = json["listedPairs"].integer(0, mostSieveSteps);
    if (json["askedValue"].exists())
        staging.askedValue = json["askedValue"].square();
    if (staging.askedValue && staging.askedValue->larger() > farthestAskedValue)
        json["askedValue"].refuse(JsonValue::tr("x and y may be at most %1.").arg(farthestAskedValue));
    for (const Square& square : json["markedCold"].squares(mostMarks))
        staging.marks[square] = Heat::Cold;
    for (const Square& square : json["markedHot"].squares(mostMarks))
        staging.marks[square] = Heat::Hot;
    for (const JsonValue& drawing : json["drawings"].items(mostMarks))
        staging.drawings.push_back({drawing["from"].square(), drawing["to"].square()});
    return staging;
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
    writeStaging(scene.staging, json);
    return json;
}

Scene readScene(const JsonValue& json)
{
    Scene scene;
    scene.variant = readVariant(json);
    scene.queens = readQueens(json["queens"], scene.variant);
    scene.players = readPlayers(json);
    if (json["view"].exists()) {
        scene.view = Region{json["view"]["from"].square(), json["view"]["to"].square()};
        if (scene.view->isEmpty())
            json["view"].refuse(JsonValue::tr("\"to\" must lie above and to the right of \"from\"."));
    }
    if (json["chartSide"].exists())
        scene.chartSide = std::max<BigInt>(1, json["chartSide"].number());
    scene.staging = readStaging(json);
    return scene;
}

} // namespace wythoff
