#pragma once

#include "gallery/solver/Cells.h"
#include "gallery/values/Side.h"

#include <QCoreApplication>
#include <optional>

namespace wythoff::gallery {

struct Cake {
    /// The side that this player divides: Left the columns, Right the rows.
    int length(Side side) const { return side == Side::Left ? columns : rows; }
    /// The first of that many equal pieces.
    Cake piece(Side side, int pieces) const;
    std::vector<Cake> pieces(Side side, int count) const;
    /// The numbers of pieces that the player can cut it into, the fewest first.
    std::vector<int> cuts(Side side) const;
    QString text() const { return QStringLiteral("%1x%2").arg(rows).arg(columns); }

    int rows = 1;
    int columns = 1;
    /// Of its top left square on the table, so that pieces stay where they were cut.
    Cell place = {};

    bool operator==(const Cake& other) const { return rows == other.rows && columns == other.columns; }
};

/// Its spots are the cakes, and then the cuts.
class Cakes {
    Q_DECLARE_TR_FUNCTIONS(Cakes)

public:
    static constexpr int longestSide = 1000;
    static constexpr int mostCakes = 1000;

    struct Cut {
        int cake;
        Side side;
        int pieces;
    };

    /// "4x6", or "2x3+2x3". Throws InputError.
    static Cakes read(const QString& text);
    explicit Cakes(std::vector<Cake> cakes);
    QString text() const;

    const std::vector<Cake>& cakes() const { return m_cakes; }
    int cakeCount() const { return static_cast<int>(m_cakes.size()); }
    std::int64_t squares() const;
    /// The rows and columns of the table that they lie on.
    Cell extent() const;
    int count() const { return cakeCount() + static_cast<int>(m_cuts.size()); }
    /// Cake by cake, Left's before Right's. No value for the spot of a cake.
    std::optional<Cut> cutAt(int spot) const;
    /// The pieces take the cake's place in the order.
    Cakes after(const Cut& cut) const;

    bool operator==(const Cakes& other) const { return m_cakes == other.m_cakes; }

private:
    std::vector<Cake> m_cakes;
    std::vector<Cut> m_cuts;
};

/// With repeats, the largest first.
std::vector<int> primeFactors(int number);

} // namespace wythoff::gallery
