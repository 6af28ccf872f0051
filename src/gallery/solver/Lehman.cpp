#include "gallery/solver/Lehman.h"

#include <algorithm>

namespace wythoff::gallery {

Lehman Lehman::solve(int vertices, const std::vector<TwoForests::Ends>& links, bool findsMoves,
                     Progress& progress)
{
    const int imaginary = static_cast<int>(links.size());
    TwoForests forests(vertices);
    std::vector<bool> isSpare(links.size()); // Others could take its place.
    for (const TwoForests::Ends& link : links) {
        progress.checkpoint();
        for (const int onCircuit : forests.insert(link))
            isSpare[onCircuit] = true;
    }

    Lehman result;
    std::optional<std::vector<int>> circuit = forests.circuitOf({0, 1});
    result.winner = circuit ? Winner::Short : Winner::FirstPlayer;
    if (!circuit) {
        forests.insert({0, 1});
        circuit = forests.circuitOf({0, 1});
        result.incompleteTree = forests.forestOf(imaginary);
    }
    if (!circuit)
        return {};
    std::erase(*circuit, imaginary);
    std::sort(circuit->begin(), circuit->end());
    for (const int link : *circuit)
        result.trees.at(forests.forestOf(link)).push_back(link);
    if (result.winner == Winner::Short || !findsMoves)
        return result;

    std::copy_if(circuit->begin(), circuit->end(), std::back_inserter(result.cutMoves),
                 [&](int link) { return !isSpare[link]; });
    // A doubled link is as good as a claimed one. It wins if its double can replace the imaginary link.
    for (int link = 0; link < imaginary; ++link) {
        progress.report(static_cast<double>(link) / imaginary);
        const std::vector<int> closed = forests.circuitOf(links[link]).value_or(std::vector<int>());
        if (std::find(closed.begin(), closed.end(), imaginary) != closed.end())
            result.shortMoves.push_back(link);
    }
    return result;
}

} // namespace wythoff::gallery
