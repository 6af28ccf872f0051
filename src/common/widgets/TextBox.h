#pragma once

#include <QPlainTextEdit>

namespace wythoff {

/// Every box for several lines of text: pasting from an empty clipboard crashes a QPlainTextEdit of Qt 6.4.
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
        if (source != nullptr)
            QPlainTextEdit::insertFromMimeData(source);
    }
};

} // namespace wythoff
