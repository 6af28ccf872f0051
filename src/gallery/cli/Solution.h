#pragma once

#include "common/files/TableWriter.h"
#include "gallery/games/Game.h"

namespace wythoff::gallery {

/// What `solve` says of one position.
struct Solution {
    struct Line {
        std::string key;
        QString text;
        /// Whether the text is a value, which LaTeX sets as mathematics.
        bool isNotation = false;
    };

    /// All the keys that these can give.
    static std::vector<std::string> keysOf(const Game& game, Detail detail);
    /// Both throw InputError if the answer is not known.
    static Solution of(const Game& game, const Board& board, Detail detail, Progress& progress);
    static Solution ofComparison(const Game& game, const Board& board, const QString& otherValue,
                                 Progress& progress);

    void writeLines(TableWriter& table) const;
    /// Where a key has several lines, its cell holds them all.
    std::vector<std::string> cells(const std::vector<std::string>& keys) const;

    std::vector<Line> lines;
    /// For standard error.
    QString remark = {};
};

} // namespace wythoff::gallery
