#pragma once

#include <QBoxLayout>
#include <QToolButton>

namespace wythoff {

/// A page's toolbar. Where it lacks room, some buttons give up their words.
class ToolRow : public QWidget {
public:
    /// `shrinkable` is in the order in which they do so.
    void setRow(QHBoxLayout* row, const QList<QToolButton*>& shrinkable);

    QSize minimumSizeHint() const override { return {400, sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;

private:
    void fit();

    QList<QToolButton*> m_shrinkable;
    QSize m_fittedTo;
};

} // namespace wythoff
