#pragma once

#include <QBoxLayout>
#include <QToolButton>

namespace wythoff {

/// A page's toolbar. Where it lacks room, some buttons give up their words.
class ToolRow : public QWidget {
public:
    /// A button with icon and words. Those that are made first give up their words first.
    QToolButton* makeShrinkable(QAction* action);
    /// The Present button comes last in every page's row.
    void setRow(QHBoxLayout* row, QAction* present);

    /// Needed after something in the row has changed its width.
    void fit();

    QSize minimumSizeHint() const override { return {400, sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;

private:
    QList<QToolButton*> m_shrinkable;
    QSize m_fittedTo;
};

} // namespace wythoff
