#pragma once

#include "gallery/values/ValueWriter.h"

#include <QCoreApplication>
#include <memory>

namespace wythoff::gallery {

/// The top of a game's tree: all its moves, and as many deeper ones as a picture could show.
struct Tree {
    static Tree of(ValueWriter& writer, const TypedGame& game);

    /// In the notation.
    QString text;
    std::array<std::vector<Tree>, 2> options = {};
    /// Whether it has moves that are left out.
    bool isCut = false;
};

/// Games side by side, each with the moves that it was typed with. Its spots are the terms, and then their
/// moves.
struct Sum {
    Q_DECLARE_TR_FUNCTIONS(Sum)

public:
    static constexpr int mostTerms = 32;

    struct Branch {
        int term;
        Side side;
        const Tree* option;
    };

    enum class Form { AsTyped, Canonical };

    /// "{2|0} + ^*". Throws InputError.
    static Sum read(const QString& text, Form form = Form::AsTyped);
    QString text() const;

    int termCount() const { return static_cast<int>(terms.size()); }
    int count() const;
    /// Term by term, Left's before Right's. No value for the spot of a term.
    std::optional<Branch> branchAt(int spot) const;
    void follow(const Branch& branch);

    std::vector<std::shared_ptr<const Tree>> terms;

    bool operator==(const Sum& other) const { return text() == other.text(); }
};

} // namespace wythoff::gallery
