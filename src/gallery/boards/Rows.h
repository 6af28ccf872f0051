#pragma once

#include "common/math/BigInt.h"

#include <QCoreApplication>
#include <memory>
#include <span>
#include <vector>

namespace wythoff::gallery {

// The boards that are one row of things. Each read() throws InputError.

/// "t t . f f" as "tt.ff". Throws InputError unless the gaps, if any, stand between all the signs alike.
QString closedUp(const QString& row);

struct Heaps {
    Q_DECLARE_TR_FUNCTIONS(Heaps)

public:
    /// Larger heaps are drawn as bars, and the amount to take is typed.
    static constexpr int mostDrawnCounters = 30;
    static constexpr int mostDrawnHeaps = 40;
    /// Of games whose piles add.
    static constexpr int mostAddedHeaps = 1000;

    /// "3,4,5" or "3 4 5"
    static Heaps read(const QString& text, int leastHeaps, int mostHeaps);
    QString text() const;

    int count() const { return static_cast<int>(sizes.size()); }
    BigInt largest() const;
    /// For heaps that are known to be small.
    std::vector<int> smallSizes() const;

    std::vector<BigInt> sizes;

    bool operator==(const Heaps& other) const = default;
};

/// Coins that show heads or tails.
struct FlipRow {
    Q_DECLARE_TR_FUNCTIONS(FlipRow)

public:
    static constexpr int mostCoins = 256;

    /// "TTHTH"
    static FlipRow read(const QString& text);
    QString text() const;

    int count() const { return static_cast<int>(heads.size()); }

    std::vector<bool> heads;

    bool operator==(const FlipRow& other) const = default;
};

/// Coins with values, of which those from `first` up to `end` are left. The positions of a game share the
/// row.
struct CoinRow {
    Q_DECLARE_TR_FUNCTIONS(CoinRow)

public:
    static constexpr int mostCoins = 20'000;
    static constexpr std::int64_t largestValue = 1'000'000'000'000;

    /// "8,15,-3,7"
    static CoinRow read(const QString& text);
    static CoinRow of(std::vector<std::int64_t> values);
    QString text() const;

    std::span<const std::int64_t> left() const { return std::span(*values).subspan(first, end - first); }

    std::shared_ptr<const std::vector<std::int64_t>> values;
    int first = 0;
    int end = 0;

    bool operator==(const CoinRow& other) const
    {
        return first == other.first && end == other.end && *values == *other.values;
    }
};

} // namespace wythoff::gallery
