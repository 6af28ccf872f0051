#include "queen/families/Descriptions.h"
#include "queen/solver/cold/ChainSolution.h"

namespace wythoff {

Family nimFamily()
{
    return {.name = "nim",
            .title = Family::tr("The rook’s game"),
            .summary = Family::tr("The queen moves like a rook, left or down. It is Nim with two piles."),
            .source = QStringLiteral("Bouton 1901"),
            .design = [](const Arguments& arguments) -> Design {
                const ChainSelection selection =
                    arguments.misere ? ChainSelection{1, 2, 2, {{0, 1}}} : ChainSelection{};
                return {{Movement::rook(), arguments.misere},
                        Method::formula(std::make_shared<ChainSolution>(std::make_unique<EqualChain>(),
                                                                        Slope::fromDouble(1), selection))};
            },
            .explain = [](const Arguments&, const Solution& solution, const Square& square) -> Explanations {
                return {
                    {Family::tr("Equal piles"),
                     Family::tr("A square is cold when its piles are equal: whatever is taken from one, the "
                                "reply takes from the other.") +
                         u' ' + conclusion(solution, square)}};
            },
            .group = Family::Group::StartHere};
}

} // namespace wythoff
