#pragma once

#include "queen/model/GameModel.h"

namespace wythoff {

/// The game's start and its moves: row i leads to position i. Once the game has ended, each move that
/// threw away a win is marked with what would have won.
class MoveListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Number, Player, Act, Review, ColumnCount };

    explicit MoveListModel(const GameModel& game, QObject* parent = nullptr);

    void setTellsVerdicts(bool tells);
    /// Marks this game's slips even while the other answers are hidden.
    void beginReview();
    void endReview();
    /// The row of the position on the board.
    int currentRow() const { return history().cursor(); }
    bool isReviewing() const { return m_reviewing; }
    /// What would have won in place of the row's move; empty unless that move threw a win away.
    std::vector<Move> missedWins(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const History& history() const { return m_game.history(); }
    void follow();

    const GameModel& m_game;
    int m_rows = 0;
    bool m_tellsVerdicts = true;
    bool m_reviewAsked = false;
    bool m_reviewing = false;
    mutable std::map<int, std::vector<Move>> m_missed;
};

} // namespace wythoff
