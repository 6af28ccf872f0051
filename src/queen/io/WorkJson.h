#pragma once

#include "common/files/DocumentFile.h"
#include "queen/io/SceneJson.h"

namespace wythoff {

/// A game under way, with all that is shown around it.
struct Work {
    SavedGame game;
    Scene scene;
    /// The layers that come back when answers are shown again.
    Layers shownLayers = usualLayers;
    DocumentFile file = {};
};

/// Of a very long game only the latest moves, and then it has the flag "cut".
QJsonObject workToJson(const SavedGame& game, const Scene& scene, Layers shownLayers,
                       const DocumentFile& file);
Work readWork(const JsonField& json, Progress& progress);

} // namespace wythoff
