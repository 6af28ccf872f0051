#pragma once

#include "common/files/DocumentFile.h"

#include <QObject>

namespace wythoff {

struct FileKind {
    QString name;
    QString ending;
};

/// Something of the user's that is open and can be saved, such as a game or a lesson. The shell does the
/// saving.
class OpenDocument : public QObject {
    Q_OBJECT

public:
    /// Whole phrases, because languages inflect them.
    struct Words {
        FileKind kind;
        QString suggestedName;
        QString saveAction;
        QString saveAsAction;
        QString saveTitle;
        QString unsavedTitle = {};
        QString unsavedText = {};
    };

    virtual Words words() const = 0;
    virtual bool exists() const { return true; }
    /// Whether the user must be asked before it is dropped.
    virtual bool isEdited() const { return false; }
    /// Without a path until it has a file of the user's.
    virtual DocumentFile file() const = 0;
    /// Throws OutputError if it is too large to be read back.
    virtual QByteArray contents() const = 0;
    /// If contents() would be slow: what makes them in another thread, as they are now.
    virtual std::function<QByteArray()> contentsLater() const { return {}; }
    /// It grows with each change, for a document that has contentsLater().
    virtual int revision() const { return 0; }
    virtual void markSaved(const DocumentFile& file) = 0;
    /// The user gave up its edits.
    virtual void discard() {}

signals:
    void changed();
};

} // namespace wythoff
