#pragma once

#include "classroom/play/Timeline.h"

#include <QAbstractTableModel>

namespace wythoff {

/// The game's start and its moves: row i leads to position i. A review marks each move that threw away a win.
class MoveList : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Number, Player, Act, Review, ColumnCount };

    explicit MoveList(Timeline& game) : m_timeline(game) {}

    /// The row of the position on the board.
    int currentRow() const { return m_timeline.cursor(); }
    virtual void choose(int row) { m_timeline.goTo(row); }
    /// What the review found, or how to read it. Empty without a review.
    virtual QString reviewText() const = 0;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    /// After any change of the game or the review.
    void follow();
    /// What would have won in place of the row's move; empty unless the review marks it.
    virtual QString missedText(int row) const = 0;
    virtual QString startText() const { return {}; }

private:
    Timeline& m_timeline;
    int m_rows = 1;
};

} // namespace wythoff
