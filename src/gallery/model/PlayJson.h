#pragma once

#include "common/files/JsonField.h"
#include "gallery/model/Record.h"

namespace wythoff::gallery {

constexpr auto gameFormat = "wythoff-gallery-game";
constexpr int gameVersion = 2;

QJsonObject toJson(const SavedPlay& play);
/// Throws InputError.
Record readRecord(const JsonField& json);
// Of a scene, or of work.
void writeDrawings(const std::vector<BoardScene::Drawing>& drawings, QJsonObject& json);
std::vector<BoardScene::Drawing> readDrawings(const JsonField& json);
/// Throws OutputError if it could not be read back.
QByteArray fileOf(const SavedPlay& play);

} // namespace wythoff::gallery
