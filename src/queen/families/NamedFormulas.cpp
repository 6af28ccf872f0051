#include "queen/families/NamedFormulas.h"

namespace wythoff {

std::vector<NamedFormula> namedFormulas()
{
    using enum Family::Group;
    const QString ho = QStringLiteral("Ho, arXiv:1202.3186");
    return {
        {"king", "max(i,j) == 1", StartHere, NamedFormula::tr("The king"),
         NamedFormula::tr("Move one square left, down or diagonally.")},
        {"short-queen", "queen and max(i,j) <= 3", StartHere, NamedFormula::tr("The short queen"),
         NamedFormula::tr("Move as a queen, but at most three squares.")},
        {"st-wythoff", "rook or max(i,j) < 2*min(i,j)+2", MoreMoves, NamedFormula::tr("(s, t)-Wythoff"),
         NamedFormula::tr("Take from one pile, or from both if the larger amount is at most one more than "
                          "twice the smaller.")},
        {"maharaja-2-3", "queen or (min(i,j) == 2 and max(i,j) == 3)", MoreMoves,
         NamedFormula::tr("(2, 3)-Maharaja"),
         NamedFormula::tr("Move as a queen, or take 2 from one pile with 3 from the other."),
         QStringLiteral("Larsson and Wästlund, arXiv:1207.0765")},
        {"modular", "rook or (i-j)%15 == 0", MoreMoves, NamedFormula::tr("Modular Wythoff"),
         NamedFormula::tr("Take from one pile, or from both in amounts that differ by a multiple of 15."),
         QStringLiteral("Khovanova and Niu, arXiv:1608.01025")},
        {"ryuo", "rook or i+j <= 2", FewerMoves, NamedFormula::tr("Ryuo Nim"),
         NamedFormula::tr("Move as a rook, or one square diagonally."),
         QStringLiteral("Miyadera and others, arXiv:1711.01411")},
        {"target", "queen and x+y > 2", FewerMoves, NamedFormula::tr("A target triangle"),
         NamedFormula::tr("Move as a queen. The game ends once at most two counters are left."),
         QStringLiteral("Komaki, Miyadera and Murakami, arXiv:2510.11767")},
        {"euclid", "x*y > 0 and ((j == 0 and i%y == 0) or (i == 0 and j%x == 0))", FewerMoves,
         NamedFormula::tr("Euclid"),
         NamedFormula::tr("Take a multiple of one pile from the other. The game ends once a pile is empty."),
         QStringLiteral("Cole and Davie 1969, as in arXiv:1203.2090")},
        {"r-wythoff", "i == j or (j == 0 and x >= y) or (i == 0 and y >= x)", Research,
         NamedFormula::tr("R-Wythoff"),
         NamedFormula::tr("Take equally from both piles, or any number from the larger one."), ho},
        {"e-wythoff", "queen or (x <= y and j < i) or (y <= x and i < j)", Research,
         NamedFormula::tr("E-Wythoff"),
         NamedFormula::tr("Move as a queen, or take more from the smaller pile than from the larger."), ho},
        {"f-wythoff", "rook or (i == j and i < min(x,y) and (max(x,y)-i)/(min(x,y)-i) == max(x,y)/min(x,y))",
         Research, NamedFormula::tr("F-Wythoff"),
         NamedFormula::tr("Take from one pile, or equally from both if the smaller then still fits into the "
                          "larger as many times."),
         QStringLiteral("Ho, Variants of Wythoff’s game translating its P-positions")},
        {"w-k", "rook or (i == j and min(x,y)-i >= 3)", Research,
         NamedFormula::tr("Wythoff with a reserve (Wₖ)"),
         NamedFormula::tr("Move as a queen, but a diagonal move must leave at least 3 in each pile.")}};
}

} // namespace wythoff
