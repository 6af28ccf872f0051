#include "queen/io/AutomatonWriter.h"

namespace wythoff {

std::string toDot(const Proof& proof)
{
    const Automaton& automaton = proof.squares;
    const int radix = proof.places->radix();
    std::string text =
        "digraph automaton {\n  rankdir=LR;\n  node [shape=circle];\n  start [shape=point];\n  start -> " +
        std::to_string(automaton.start) + ";\n";
    for (int state = 1; state < automaton.size(); ++state) {
        const std::string name = "  " + std::to_string(state);
        if (automaton.accepting[state] != 0)
            text += name + " [shape=doublecircle, style=filled];\n";
        for (int letter = 0; letter < automaton.letters; ++letter) {
            if (const int next = automaton.next(state, letter); next != Automaton::dead)
                text += name + " -> " + std::to_string(next) + " [label=\"" + std::to_string(letter / radix) +
                        ',' + std::to_string(letter % radix) + "\"];\n";
        }
    }
    return text + "}\n";
}

std::string toWalnut(const Proof& proof)
{
    const Automaton& automaton = proof.squares;
    const PlaceValues& places = *proof.places;
    const int radix = places.radix();
    // Walnut has no name of its own for the other numerations, so those get a plain alphabet.
    const std::string system = places.b() == 0   ? "msd_2"
                               : places.a() == 1 ? "msd_fib"
                               : radix == 3      ? "{0, 1, 2}"
                                                 : "{0, 1, 2, 3}";
    std::string text = system + ' ' + system + '\n';
    if (automaton.isEmpty())
        return text + "\n0 0\n";
    for (int state = 1; state < automaton.size(); ++state) {
        text += '\n' + std::to_string(state - 1) + (automaton.accepting[state] != 0 ? " 1\n" : " 0\n");
        for (int letter = 0; letter < automaton.letters; ++letter) {
            if (const int next = automaton.next(state, letter); next != Automaton::dead)
                text += std::to_string(letter / radix) + ' ' + std::to_string(letter % radix) + " -> " +
                        std::to_string(next - 1) + '\n';
        }
    }
    return text;
}

} // namespace wythoff
