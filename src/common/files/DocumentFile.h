#pragma once

#include "common/files/JsonField.h"

namespace wythoff {

/// Where a document is stored, and what that file held when this program last read or wrote it.
struct DocumentFile {
    static DocumentFile holding(const QString& path, const QByteArray& contents);
    static DocumentFile readFrom(const JsonField& json)
    {
        return {json["path"].textIfAny(), json["checksum"].textIfAny()};
    }
    void writeTo(QJsonObject& json) const
    {
        json["path"] = path;
        json["checksum"] = checksum;
    }

    /// False for a document that has no file, and for a relative path, which a version 1 state may hold.
    bool isKnown() const;
    /// Whether writing would replace something that this program has not seen.
    bool hasChangedElsewhere() const;

    QString path = {};
    /// SHA-256, in hexadecimal. Empty if it is not known.
    QString checksum = {};

    bool operator==(const DocumentFile& other) const = default;
};

} // namespace wythoff
