#pragma once

#include <QPlainTextEdit>

namespace wythoff {

/// Every box for several lines of text. A QPlainTextEdit of Qt 6.4 crashes on the empty list of formats that
/// an empty clipboard gives.
class TextBox : public QPlainTextEdit {
public:
    using QPlainTextEdit::QPlainTextEdit;

protected:
    bool canInsertFromMimeData(const QMimeData* source) const override
    {
        return source != nullptr && QPlainTextEdit::canInsertFromMimeData(source);
    }
    void insertFromMimeData(const QMimeData* source) override
    {
        if (canInsertFromMimeData(source))
            QPlainTextEdit::insertFromMimeData(source);
    }
};

} // namespace wythoff
