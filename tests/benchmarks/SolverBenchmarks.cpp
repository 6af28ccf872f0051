#include "Benchmarks.h"

#include "queen/families/Variant.h"
#include "queen/solver/ComputerPlayer.h"

#include <QProcess>

using namespace wythoff;

namespace {

QByteArray runProcess(const QString& program, const QStringList& arguments, const QByteArray& input,
                      bool keepOutput)
{
    QProcess process;
    if (!keepOutput)
        process.setStandardOutputFile(QProcess::nullDevice());
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    requireAgreement(process.waitForFinished(-1) && process.exitCode() == 0, qPrintable(program));
    return keepOutput ? process.readAllStandardOutput() : QByteArray();
}

QByteArray printByProgram(int count, bool keepOutput)
{
    return runProcess(PROGRAM, {"cold", "--count", QString::number(count)}, {}, keepOutput);
}

QByteArray printByPari(int count, bool keepOutput)
{
    const QString script =
        QString("for(n = 0, %1, a = (n + sqrtint(5 * n^2)) \\ 2; print(n, \" \", a, \" \", a + n))\n")
            .arg(count - 1);
    return runProcess("gp", {"-q", "-f"}, script.toUtf8(), keepOutput);
}

SolutionPtr sieve(int maxX)
{
    Progress progress;
    return Variant::parse("gdwn:1,2").method().solve(maxX, progress);
}

int tiledMex(int side)
{
    Progress progress;
    return GrundyTable(Movement::queen(), side, side, progress).at(side - 1, side - 1);
}

} // namespace

double peakMegabytes(const QString& arguments, const QByteArray& line)
{
    const QString peak =
        "command time -f %M \"$0\" " + arguments + (line.isEmpty() ? " 2>&1 >/dev/null" : " 2>&1");
    const QByteArrayList output = runProcess("sh", {"-c", peak, PROGRAM}, {}, true).trimmed().split('\n');
    requireAgreement(line.isEmpty() || output.contains(line),
                     qPrintable("The published answer to " + arguments));
    return output.last().toDouble() * 1024 / 1e6;
}

void addSolverBenchmarks()
{
    requireAgreement(printByProgram(20'000, true) == printByPari(20'000, true), "PARI/GP");
    addBenchmark("print/program", [] { printByProgram(3'000'000, false); });
    addBenchmark("print/pari", [] { printByPari(3'000'000, false); });

    // Nearly equal piles, so that all three directions have a root of the full size to take.
    gmp_randclass random(gmp_randinit_default);
    const BigInt unit = powerOfTen(999'999);
    const Square queen{5 * unit + random.get_z_range(unit), 7 * unit + random.get_z_range(unit)};
    Progress progress;
    const Judge judge(Variant().rules(), Variant().method().solve(0, progress));
    addBenchmark("moves/program", [judge, position = judge.rules().start({queen})] {
        benchmark::DoNotOptimize(judge.winningMoves(position));
    });
    addBenchmark("moves/sqrt", [radicand = BigInt(5 * queen.x * queen.x)] {
        benchmark::DoNotOptimize(BigInt(sqrt(radicand)));
    });

    requireAgreement(sieve(5000)->heat({5000, plainGdwn(5000)[5000]}) == Heat::Cold, "the plain scan");
    addBenchmark("sieve/plain", [] { benchmark::DoNotOptimize(plainGdwn(100'000)); });
    for (const int exponent : {5, 6, 7})
        addBenchmark(QString("sieve/1e%1").arg(exponent),
                     [exponent] { sieve(static_cast<int>(toMachine(powerOfTen(exponent)))); });

    const auto formula = [](int side) {
        Progress unwatched;
        return Variant::parse("formula:queen or knight").method().solve(side - 1, unwatched);
    };
    requireAgreement(formula(500)->coldIn(cornerBox(500)).size() == plainFormula(500), "the plain loop");
    addBenchmark("formula/program", [formula] { formula(2048); });
    addBenchmark("formula/plain", [] { benchmark::DoNotOptimize(plainFormula(2048)); });

    requireAgreement(tiledMex(300) == plainMex(300) && tiledMex(700) == untiledBitSetMex(700),
                     "the plain Grundy tables");
    addBenchmark("grundy/1024", [] { benchmark::DoNotOptimize(tiledMex(1024)); });
    addBenchmark("grundy/plain", [] { benchmark::DoNotOptimize(plainMex(1024)); });
    addBenchmark("grundy/8192", [] { benchmark::DoNotOptimize(tiledMex(8192)); });
    addBenchmark("grundy/untiled", [] { benchmark::DoNotOptimize(untiledBitSetMex(8192)); });
}
