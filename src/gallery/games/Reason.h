#pragma once

#include "gallery/boards/Board.h"
#include "gallery/boards/Overlay.h"
#include "gallery/values/Thermograph.h"

#include <optional>

namespace wythoff::gallery {

/// One way to see who wins.
struct Reason {
    /// Sets the table to each number with its binary digits, and their sum without carrying.
    void addInBinary(const std::vector<BigInt>& numbers);

    QString title;
    QString text;
    Overlay overlay = {};
    /// The first column names the rows.
    QList<QStringList> table = {};
    bool endsInSum = false;
    /// Each row is a phrase and a number. Otherwise the digits are the point, and are painted large.
    bool isTableOfWords = false;
    /// The overlay is for this position, and not for the one on the board.
    std::optional<Board> example = {};
    std::optional<Slice> slice = {};
    /// In the notation, to be unfolded and copied.
    QString value = {};
    std::optional<Thermograph> thermograph = {};
};

} // namespace wythoff::gallery
