#pragma once

#include <QString>

namespace wythoff {

/// Where a document is stored, and what that file held when this program last read or wrote it.
struct DocumentFile {
    static DocumentFile holding(const QString& path, const QByteArray& contents);

    /// False for a document that has no file, and for the relative paths that release 1.0 stored.
    bool isKnown() const;
    /// Whether writing would replace something that this program has not seen.
    bool hasChangedElsewhere() const;

    QString path = {};
    /// SHA-256, in hexadecimal. Empty if it is not known.
    QString checksum = {};

    bool operator==(const DocumentFile& other) const = default;
};

} // namespace wythoff
