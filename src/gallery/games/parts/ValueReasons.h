#pragma once

#include "gallery/games/Game.h"

namespace wythoff::gallery {

/// The reasons that every game with partizan values gives.
class ValueReasons {
    Q_DECLARE_TR_FUNCTIONS(ValueReasons)

public:
    static Reason sum(const Board& board, const Analysis& analysis);
    static Reason tree(const Analysis& analysis);
    static Reason thermograph(const Analysis& analysis);

private:
    static QString verdict(const Analysis& analysis);
    /// What the signs in the text mean.
    static QString glossary(const QString& shown);
    static QString notKnown(const Analysis& analysis);
};

} // namespace wythoff::gallery
