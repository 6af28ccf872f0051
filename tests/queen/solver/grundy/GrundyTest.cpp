#include "queen/solver/grundy/GeneralGrundy.h"
#include "queen/solver/grundy/QueenGrundy.h"
#include "support/Checks.h"
#include "support/Suite.h"

using namespace wythoff;

class GrundyTest : public QObject {
    Q_OBJECT

    Progress m_progress;

private slots:
    void tiledGrundyAgreesWithTheGeneralOne()
    {
        constexpr int width = 900;
        constexpr int height = 700;
        std::vector<std::uint16_t> general(std::size_t{width} * height);
        fillGeneralGrundy(Movement::queen(), general.data(), width, height, m_progress);
        const GrundyTable tiled(Movement::queen(), width, height, m_progress);
        for (int index = 0; index < width * height; ++index)
            QCOMPARE(tiled.at(index % width, index / width), general[index]);
    }

    void aPeriodMayAddAnyAmount()
    {
        const auto periodOf = [this](const char* rule) {
            const AdditivePeriod found =
                observePeriod(GrundyTable(Variant::parse(rule).rules().movement, 200, 1, m_progress), 0)
                    .value();
            return std::array{found.period, found.start, found.shift};
        };
        QCOMPARE(periodOf("king"), (std::array{2, 0, 0}));
        QCOMPARE(periodOf("short-queen"), (std::array{4, 0, 0}));
        QCOMPARE(periodOf("formula:j == 0 and i >= 3"), (std::array{3, 0, 1})); // G = ⌊x/3⌋
    }

    void theKernelWithoutAvx2AgreesToo()
    {
        constexpr int width = 900;
        constexpr int height = 700;
        std::vector<std::uint16_t> general(std::size_t{width} * height);
        std::vector<std::uint16_t> portable(general.size());
        fillGeneralGrundy(Movement::queen(), general.data(), width, height, m_progress);
        fillQueenGrundy(portable.data(), width, height, m_progress, GrundyKernel::Portable);
        naive::Game game("wythoff");
        for (int y = 0; y < height; ++y) {
            for (int x = y; x < width; ++x)
                QCOMPARE(portable[y * width + x], x < 40 ? game.grundy(x, y) : general[y * width + x]);
        }
    }
};

WYTHOFF_TEST(GrundyTest)
#include "GrundyTest.moc"
