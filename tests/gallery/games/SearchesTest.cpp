#include "gallery/games/Catalogue.h"
#include "gallery/solver/DomineeringSearch.h"
#include "support/NaiveGallery.h"
#include "support/Suite.h"

#include <unordered_map>

namespace wythoff::gallery {

/// The short cuts of the fast solvers, on boards of every shape.
class SearchesTest : public QObject {
    Q_OBJECT

    /// Domineering and Cram by their rules alone. Much quicker than naive::Gallery, which works on text.
    class PlainDominoes {
    public:
        explicit PlainDominoes(const Cells& free) : m_all(~(~std::uint64_t{0} << free.size()))
        {
            for (std::size_t first = 0; first < free.size(); ++first) {
                for (std::size_t second = first; second < free.size(); ++second) {
                    if (free[first].touches(free[second]))
                        m_dominoes.at(free[first].row == free[second].row ? 1 : 0)
                            .push_back(std::uint64_t{1} << first | std::uint64_t{1} << second);
                }
            }
        }

        bool wins(Side mover) { return wins(m_all, indexOf(mover)); }
        int cramValue() { return cramValue(m_all); }

    private:
        bool wins(std::uint64_t free, int mover)
        {
            if (const auto known = m_known.at(mover).find(free); known != m_known.at(mover).end())
                return known->second != 0;
            const bool found = std::any_of(
                m_dominoes.at(mover).begin(), m_dominoes.at(mover).end(), [&](std::uint64_t domino) {
                    return (free & domino) == domino && !wins(free ^ domino, 1 - mover);
                });
            m_known.at(mover)[free] = found ? 1 : 0;
            return found;
        }

        int cramValue(std::uint64_t free)
        {
            if (const auto known = m_known[2].find(free); known != m_known[2].end())
                return known->second;
            unsigned reached = 0;
            for (const std::vector<std::uint64_t>& dominoes : m_dominoes) {
                for (const std::uint64_t domino : dominoes)
                    reached |= (free & domino) == domino ? 1U << cramValue(free ^ domino) : 0;
            }
            return m_known[2][free] = std::countr_one(reached);
        }

        std::uint64_t m_all;
        std::array<std::vector<std::uint64_t>, 2> m_dominoes;
        std::array<std::unordered_map<std::uint64_t, int>, 3> m_known;
    };

    Progress m_progress;
    std::mt19937 m_random{static_cast<unsigned>(qEnvironmentVariableIntValue("WYTHOFF_SEED"))};

    int below(int limit) { return static_cast<int>(m_random() % limit); }

    Analysis analysed(const QString& name, const QString& position, Detail detail)
    {
        const GamePtr game = gameNamed(name);
        return game->analyse(game->read(position), detail, m_progress);
    }

    /// Of any shape up to 128 squares. Its free squares are a few walks, which make rooms, corridors and dead
    /// ends.
    Grid randomBoard(int freeSquares)
    {
        const int shorter = 1 + below(11);
        const int longer = shorter + below(127 / shorter - shorter + 1) / (1 + below(4));
        const bool isTall = below(2) == 0;
        Grid grid{isTall ? shorter : longer, std::string(static_cast<std::size_t>(shorter) * longer, '#')};
        Cell cell = grid.cellOf(below(grid.size()));
        const int stride = 1 + below(4);
        for (int left = std::min(freeSquares, grid.size()); left > 0;) {
            const Cell step = sideSteps[below(4)];
            for (int count = 1 + below(stride); count > 0 && left > 0 && grid.contains(cell + step);
                 --count) {
                cell = cell + step;
                left -= std::exchange(grid.squares[grid.spotOf(cell)], '.') == '#' ? 1 : 0;
            }
            if (below(25) == 0) {
                cell = grid.cellOf(below(grid.size()));
                left -= left > 0 && std::exchange(grid.squares[grid.spotOf(cell)], '.') == '#' ? 1 : 0;
            }
        }
        return grid;
    }

    template <typename Squares>
    static void holdToPlainSearch(const Grid& grid, PlainDominoes& plain, int& settled)
    {
        for (const Side mover : {Side::Left, Side::Right}) {
            Budget budget;
            DomineeringSearch<Squares> search({{}, {grid.rows(), grid.columns}}, budget);
            // Before any search, only the bounds can know.
            const bool isBounded = search.isKnownLoss(grid.emptyCells(), mover);
            settled += isBounded ? 1 : 0;
            QVERIFY2(!isBounded || !plain.wins(mover), qPrintable(grid.text()));
            QVERIFY2(search.wins(grid.emptyCells(), mover) == plain.wins(mover), qPrintable(grid.text()));
        }
    }

private slots:
    void domineeringsBoundsAreSound()
    {
        int settled = 0;
        for (int round = 0; round < 1500 && !QTest::currentTestFailed(); ++round) {
            const Grid grid = randomBoard(4 + below(21));
            PlainDominoes plain(grid.emptyCells());
            if (DomineeringSearch<std::uint64_t>::holds({grid.rows(), grid.columns}))
                holdToPlainSearch<std::uint64_t>(grid, plain, settled);
            else
                holdToPlainSearch<WideBits>(grid, plain, settled);
        }
        QVERIFY(settled > 500);
    }

    void domineeringsValuesAgreeWithAPlainSearch()
    {
        const GamePtr game = makeDomineering();
        for (int round = 0; round < 300; ++round) {
            // With up to three spare moves for one side beside it, the winner shows much of the value.
            const Grid board = randomBoard(4 + below(15));
            const int spare = 1 + below(6);
            const Grid grid =
                Grid::read(board.text() + QString(below(2) == 0 ? "+1x%1" : "+%1x1").arg(spare));
            PlainDominoes plain(grid.emptyCells());
            QVERIFY2(game->analyse(grid, Detail::Value, m_progress).outcome ==
                         outcomeOf(plain.wins(Side::Left), plain.wins(Side::Right)),
                     qPrintable(grid.text()));
        }
    }

    // Cuts are tried from 40 squares on, which is too many for a plain search.
    void domineeringsCutsAgreeWithItsValues()
    {
        const GamePtr game = makeDomineering();
        int compared = 0;
        for (int round = 0; round < 150; ++round) {
            Grid grid = Grid::read(
                QStringList{"2x36", "36x2", "3x24", "18x4", "5x14", "9x8", "8x8", "7x9"}.at(round % 8));
            std::generate(grid.squares.begin(), grid.squares.end(),
                          [this] { return below(3) == 0 ? '#' : '.'; });
            const std::optional<Outcome> outcome =
                game->analyse(grid, Detail::QuickValue, m_progress).outcome;
            if (!outcome)
                continue;
            Budget budget;
            budget.renew(Budget::brief, nullptr);
            DomineeringSearch<WideBits> search({{}, {grid.rows(), grid.columns}}, budget);
            QVERIFY2(outcome == outcomeOf(search.wins(grid.emptyCells(), Side::Left),
                                          search.wins(grid.emptyCells(), Side::Right)),
                     qPrintable(grid.text()));
            ++compared;
        }
        QVERIFY(compared > 80);
    }

    // From the table of checks of Bullock's Obsequi: rows from 2, and columns from as many. The benchmark has
    // the slow ones.
    void domineeringOutcomes()
    {
        const QStringList table{"NNRLNNRLNNR", "NRRRRRRRRR", "NLNLRLR", "PRRRR", "NLRL", "N"};
        for (int rows = 2; rows < 2 + table.size(); ++rows) {
            for (int columns = rows; columns < rows + table[rows - 2].size(); ++columns) {
                const QString board = QString("%1x%2").arg(rows).arg(columns);
                QCOMPARE(board + letterOf(analysed("domineering", board, Detail::Outcome).outcome.value()),
                         board + table[rows - 2][columns - rows]);
            }
        }
        // From Lachmann, Moore and Rapaport, "Who wins Domineering on rectangular boards?" (2002).
        for (int columns = 13; columns <= 20; ++columns)
            QCOMPARE(
                QChar(*letterOf(
                    analysed("domineering", QString("2x%1").arg(columns), Detail::Outcome).outcome.value())),
                QString("PNNRRNNR")[columns - 13]);
        QCOMPARE(analysed("domineering", "4x32", Detail::Outcome).outcome, Outcome::Right);
    }

    void cramAgreesWithAPlainSearch()
    {
        const GamePtr game = makeCram();
        for (int round = 0; round < 300; ++round) {
            const Grid grid = randomBoard(4 + below(17));
            const Analysis analysis = game->analyse(grid, Detail::Everything, m_progress);
            QCOMPARE(grid.text() + analysis.value,
                     grid.text() + nimberText(PlainDominoes(grid.emptyCells()).cramValue()));
            QCOMPARE(analysis.best[0].empty(), analysis.value == "0");
        }
    }

    // From Lemoine and Viennot's Glop, and OEIS A002187, which has period 34 from 53 on.
    void publishedValuesOfCram()
    {
        QCOMPARE(analysed("cram", "3x11", Detail::Value).value, "0");
        QCOMPARE(analysed("cram", "1x33", Detail::Value).value, "*7");
        QCOMPARE(analysed("cram", "1x67", Detail::Value).value,
                 analysed("cram", "985x1", Detail::Value).value);
        QCOMPARE(analysed("cram", "1x1000", Detail::Everything).value,
                 analysed("cram", "1x82", Detail::Value).value);
        QCOMPARE(analysed("cram", "2x17", Detail::Value).value, "*");
    }

    // From the results of MCGS, by Müller and others.
    void publishedOutcomesOfClobber()
    {
        for (const char* board : {"4x4", "4x5", "3x5", "2x10"})
            QVERIFY2(analysed("clobber", board, Detail::Outcome).outcome == Outcome::Next, board);
        for (const char* board : {"3x6", "2x9"})
            QVERIFY2(analysed("clobber", board, Detail::Outcome).outcome == Outcome::Previous, board);
        const Analysis inWindow = analysed("clobber", "4x5", Detail::OneMove);
        QVERIFY(!inWindow.best[0].empty() && !inWindow.best[1].empty());
    }

    void piecesAndMisereAgreeWithANaiveSearch_data()
    {
        QTest::addColumn<QString>("contents");
        QTest::addColumn<int>("squares");
        QTest::newRow("clobber") << "xo" << 12;
        QTest::newRow("amazons") << "xo......" << 8;
        QTest::newRow("misere-clobber") << "xo" << 10;
        QTest::newRow("misere-amazons") << "xo......" << 7;
        QTest::newRow("misere-domineering") << "." << 14;
        QTest::newRow("misere-cram") << "." << 12;
    }

    void piecesAndMisereAgreeWithANaiveSearch()
    {
        QFETCH(QString, contents);
        QFETCH(int, squares);
        const GamePtr game = gameNamed(QTest::currentDataTag());
        for (int round = 0; round < 40; ++round) {
            QString text = randomBoard(squares).text();
            for (QChar& square : text)
                square = square == '.' ? contents[below(static_cast<int>(contents.size()))]
                         : square == '#' && contents == "xo" ? '.'
                                                             : square;
            naive::Gallery naive(game->name());
            QVERIFY2(analysed(game->name(), text, Detail::Outcome).outcome ==
                         outcomeOf(naive.wins(text, true), naive.wins(text, false)),
                     qPrintable(text));
        }
    }

    void aLimitFollowsTheWork()
    {
        QCOMPARE(analysed("domineering", "1x1000", Detail::Value).value, "-500");
        QCOMPARE(analysed("clobber", QString("xo.").repeated(301), Detail::Everything).value, "*");
        QCOMPARE(analysed("toads", QString("t.ttff").repeated(100), Detail::Value).value, "100");
        QCOMPARE(analysed("nim", QString("7,").repeated(999) + '4', Detail::Everything).value, "*3");
        QCOMPARE(analysed("misere-nim", QString("1,").repeated(1000), Detail::Everything).outcome,
                 Outcome::Next);
    }
};

WYTHOFF_TEST(SearchesTest)

} // namespace wythoff::gallery

#include "SearchesTest.moc"
