#include "classroom/handout/GameTable.h"

namespace wythoff {

namespace {

class GameTableWriter {
public:
    GameTableWriter(const PageGame& game, const QSizeF& boardSize, ShapeBook& book)
        : m_game(game), m_boardSize(boardSize), m_book(book)
    {
    }

    /// Positions that differ in nothing that the page knows become one.
    int addPosition(const GameTree::Node& node, const std::vector<int>& earlier)
    {
        const PagePosition& position = *node.position;
        QJsonArray record{m_game.keepsPieces ? -1 : addPicture(position.pieces()), position.actor(),
                          static_cast<int>(node.winner), position.isOver() ? 1 : 0};
        for (const GameTree::Edge& edge : node.edges)
            record << addMove(*edge.after) << earlier[edge.node];
        return positions.add(record);
    }

    Pool positions;
    Pool pictures;
    Pool moves;

private:
    int addPicture(const PagePieces& pieces)
    {
        QJsonArray record{m_book.placedShapes(m_boardSize, pieces.paint), pieces.description};
        if (!pieces.piles.isEmpty() || !pieces.scores.isEmpty() || !pieces.prompt.isEmpty())
            record << QJsonArray::fromStringList(pieces.piles) << QJsonArray::fromStringList(pieces.scores)
                   << pieces.prompt;
        return pictures.add(record);
    }

    int addMove(const PagePosition& after)
    {
        const std::string key = after.moveKey();
        if (const auto known = m_knownMoves.find(key); !key.empty() && known != m_knownMoves.end())
            return known->second;
        const PageMove move = after.lastMove();
        QJsonArray ways;
        for (const QList<PageSpot>& way : move.ways) {
            QJsonArray spots;
            for (const PageSpot& spot : way)
                spots << m_book.addSpot(spot);
            ways.append(spots);
        }
        QJsonArray record{move.text, ways};
        if (move.trace)
            record.append(m_book.placedShapes(m_boardSize, move.trace));
        return m_knownMoves[key] = moves.add(record);
    }

    const PageGame& m_game;
    QSizeF m_boardSize;
    ShapeBook& m_book;
    std::unordered_map<std::string, int> m_knownMoves;
};

} // namespace

QJsonObject gameTable(const PageGame& game, const GameTree& tree, const QSizeF& boardSize, ShapeBook& book,
                      Progress& progress)
{
    GameTableWriter writer(game, boardSize, book);
    std::vector<int> numbers;
    for (const GameTree::Node& node : tree.nodes()) {
        progress.checkpoint();
        numbers.push_back(writer.addPosition(node, numbers));
    }
    const QStringList extents{"whole", "fixed-replies", "winning-lines", "first-move"};
    const auto nameOf = [&](int side) { return playerName({{false, false}}, {}, side, game.roles.at(side)); };
    return {{"extent", extents[static_cast<int>(tree.extent())]},
            {"start", numbers.back()},
            {"positions", writer.positions.records()},
            {"pictures", writer.pictures.records()},
            {"moves", writer.moves.records()},
            {"pupil", tree.pupil()},
            {"facesComputer", game.players.isYou(tree.pupil()) || tree.extent() != GameTree::Extent::Whole},
            {"mistakeRate", mistakeRate(game.players.skill)},
            {"names", QJsonArray{nameOf(0), nameOf(1)}},
            {"hasRoles", !game.roles[0].isEmpty()},
            {"howToMove", game.howToMove},
            {"pileNames", QJsonArray::fromStringList(game.pileNames)},
            {"isOrdered", game.isOrdered},
            {"showsTargets", game.showsTargets},
            {"tellsWinner", game.tellsWinner}};
}

} // namespace wythoff
