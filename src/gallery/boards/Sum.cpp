#include "gallery/boards/Sum.h"

#include "common/text/InputError.h"
#include "gallery/boards/ValueText.h"

namespace wythoff::gallery {

namespace {

/// Brackets around a sum change nothing about its moves.
void addOpened(std::vector<TypedGame>& terms, TypedGame game)
{
    if (game.terms.empty()) {
        terms.push_back(std::move(game));
        return;
    }
    for (TypedGame& term : game.terms)
        addOpened(terms, std::move(term));
}

} // namespace

Tree Tree::of(ValueWriter& writer, const TypedGame& game)
{
    constexpr std::size_t mostInLevel = 40;
    constexpr int deepest = 5;
    Tree root{QString::fromStdString(writer.text(game))};
    std::vector<std::pair<Tree*, TypedGame>> level{{&root, game}};
    for (int depth = 0; !level.empty(); ++depth) {
        std::size_t width = 0;
        for (const auto& [node, each] : level) {
            const std::size_t moves =
                writer.options(each, Side::Left).size() + writer.options(each, Side::Right).size();
            node->isCut = moves > 0;
            width += moves;
        }
        if (depth == deepest || (depth > 0 && width > mostInLevel))
            break;
        for (const auto& [node, each] : std::exchange(level, {})) {
            node->isCut = false;
            for (const Side side : {Side::Left, Side::Right}) {
                std::vector<TypedGame> options = writer.options(each, side);
                std::vector<Tree>& children = node->options.at(indexOf(side));
                children.reserve(options.size());
                for (TypedGame& option : options) {
                    children.push_back({QString::fromStdString(writer.text(option))});
                    level.emplace_back(&children.back(), std::move(option));
                }
            }
        }
    }
    return root;
}

Sum Sum::read(const QString& text, Form form)
{
    try {
        ValueTable table;
        ValueWriter writer(table);
        std::vector<TypedGame> games;
        for (TypedGame& game : ValueText::terms(table, text))
            addOpened(games, form == Form::AsTyped ? std::move(game) : TypedGame{game.value});
        if (games.size() > mostTerms)
            throw InputError(tr("A sum has at most %1 parts.").arg(mostTerms));
        Sum sum;
        for (const TypedGame& game : games)
            sum.terms.push_back(std::make_shared<Tree>(Tree::of(writer, game)));
        ValueText::terms(table, sum.text()); // A product may pass a limit that its factors keep.
        return sum;
    } catch (const PastLimit& limit) {
        throw InputError(ValueText::messageOf(limit));
    }
}

QString Sum::text() const
{
    QStringList texts;
    for (const std::shared_ptr<const Tree>& term : terms)
        texts << term->text;
    return texts.join(QStringLiteral(" + "));
}

int Sum::count() const
{
    std::size_t spots = terms.size();
    for (const std::shared_ptr<const Tree>& term : terms)
        spots += term->options[0].size() + term->options[1].size();
    return static_cast<int>(spots);
}

std::optional<Sum::Branch> Sum::branchAt(int spot) const
{
    spot -= termCount();
    for (int term = 0; term < termCount() && spot >= 0; ++term) {
        for (const Side side : {Side::Left, Side::Right}) {
            const std::vector<Tree>& options = terms[term]->options.at(indexOf(side));
            if (spot < std::ssize(options))
                return Branch{term, side, &options[spot]};
            spot -= static_cast<int>(options.size());
        }
    }
    return std::nullopt;
}

void Sum::follow(const Branch& branch)
{
    terms[branch.term] = read(branch.option->text).terms.front();
}

} // namespace wythoff::gallery
