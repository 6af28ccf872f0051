#include "queen/ui/dialogs/QueenStarts.h"

#include "common/text/NumberReader.h"
#include "queen/io/SceneJson.h"
#include "queen/model/StartSquares.h"
#include "queen/text/SquareText.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace wythoff {

void QueenStarts::addRows(QFormLayout& form)
{
    m_way = new QComboBox;
    m_way->setObjectName(QStringLiteral("start"));
    m_way->addItems({tr("As in the chosen picture"), tr("On a square that I type"),
                     tr("On a square that I click"), tr("Where the second player puts the queen")});
    m_square = new QLineEdit;
    m_square->setObjectName(QStringLiteral("square"));
    m_square->setLayoutDirection(Qt::LeftToRight);
    m_square->setPlaceholderText(m_game.rules().hasGrundyValues()
                                     ? tr("such as (25, 30), or (3, 4) (5, 0) for two queens")
                                     : tr("or type one, such as 25, 30"));
    form.addRow(tr("&Start"), m_way);
    form.addRow(tr("Sq&uare"), m_square);
    connect(m_square, &QLineEdit::textEdited, this, [this] { m_way->setCurrentIndex(Typed); });
    connect(m_way, &QComboBox::activated, this, [this](int way) {
        QStringList squares;
        for (const Square& queen : m_game.history().start().queens)
            squares << fullText(queen);
        m_square->setText(way == Typed ? squares.join(u' ') : QString());
    });
}

void QueenStarts::usePicture()
{
    m_way->setCurrentIndex(Pictured);
    m_square->clear();
}

Starts::Start QueenStarts::startAt(const std::vector<Square>& queens) const
{
    requirePlayable(m_game.variant(), queens);
    return {queens.size() == 1 ? shortText(queens.front()) : tr("Queens: %1").arg(queens.size()),
            toJson(Scene{m_game.variant(), queens, {}, {}, {}, {}})};
}

QList<Starts::Start> QueenStarts::offered() const
{
    const Step corner = m_game.rules().movement.missingCorner();
    const std::vector<Square>& present = m_game.history().start().queens;
    QList<Start> starts{startAt(present)};
    for (std::vector<Square> queens :
         std::vector<std::vector<Square>>{{{4, 3}}, {{7, 5}}, {{13, 9}}, {{25, 17}}, {{5, 2}, {3, 4}}}) {
        for (Square& queen : queens)
            queen = {queen.x + corner.dx, queen.y + corner.dy};
        if (queens != present && (queens.size() == 1 || m_game.rules().hasGrundyValues()))
            starts << startAt(queens);
    }
    return starts;
}

QList<Starts::Size> QueenStarts::sizes() const
{
    QList<Size> sizes{{tr("Size"), 4, 100, 16}};
    if (m_game.rules().hasGrundyValues())
        sizes << Size{tr("Queens"), 1, mostQueens, static_cast<int>(m_game.position().queens.size())};
    return sizes;
}

Starts::Start QueenStarts::ofSize(const QList<int>& sizes) const
{
    const Step corner = m_game.rules().movement.missingCorner();
    std::vector<Square> queens(sizes.value(1, 1));
    for (int index = 0; index < std::ssize(queens); ++index)
        queens[index] = {corner.dx + sizes[0] - index,
                         corner.dy + (2 * sizes[0] / 3 + 2 * index) % (sizes[0] + 1)};
    return startAt(queens);
}

Starts::Start QueenStarts::atRandom(const QList<int>& sizes) const
{
    std::mt19937_64 random{std::random_device()()};
    return startAt(randomQueens(m_game.variant(), sizes.value(1, 1), sizes[0], Heat::Hot, random));
}

std::vector<Square> QueenStarts::typedQueens() const
{
    static const QRegularExpression afterBracket(QStringLiteral(R"((?<=[)\]])[\s,;]*(?=[(\[]))"));
    const QString typed = plainCharacters(m_square->text());
    QStringList squares = typed.split(afterBracket);
    // A semicolon alone stands between x and y.
    if (const QStringList parts = typed.split(u';');
        squares.size() == 1 && parts.filter(QStringLiteral(",")) == parts)
        squares = parts;
    std::vector<Square> queens;
    for (const QString& text : std::as_const(squares))
        queens.push_back(readSquare(NumberReader(windowLimits.formulaDigits), text));
    return queens;
}

void QueenStarts::begin(const QJsonObject& scene, const Players& players, const Match& match, int begins)
{
    const Variant variant = m_game.variant();
    const int way = m_way->currentIndex();
    // Given the choice, the computer puts the queen where the first player loses.
    const bool computerPlaces = way == PlacedBySecond && players.isComputer.at(opponentOf(begins));
    std::vector<Square> queens = way == Typed ? typedQueens() : readScene(JsonField(scene)).queens;
    std::mt19937_64 random{std::random_device()()};
    if (computerPlaces)
        queens = randomQueens(variant, static_cast<int>(queens.size()), queens.size() > 1 ? 10 : 16,
                              Heat::Cold, random);
    m_game.start(variant, queens, players, begins);
    m_game.setMatch(match);
    m_display.prepareForNewGame();
    const bool personPlaces = way == Clicked || (way == PlacedBySecond && !computerPlaces);
    m_display.frame(personPlaces ? std::optional(regionOfGame(
                                       variant.rules().start({{16, 16}, m_game.position().queen()})))
                                 : std::nullopt,
                    {});
    if (personPlaces)
        m_controller.setTool(BoardController::Tool::PlaceQueens);
    if (personPlaces && way == PlacedBySecond)
        m_messages.post(tr("To place the queen: %1.").arg(m_game.sideName(opponentOf(begins))));
}

} // namespace wythoff
