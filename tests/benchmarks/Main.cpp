#include "Benchmarks.h"

#include <QApplication>
#include <QLocale>
#include <QMap>
#include <QTemporaryDir>

#include <iostream>

namespace {

/// Keeps each benchmark's best time, in milliseconds: other load on the machine only ever adds.
class Recorder : public benchmark::ConsoleReporter {
public:
    Recorder() : ConsoleReporter(OO_None) { SetOutputStream(&std::cerr); }

    void ReportRuns(const std::vector<Run>& runs) override
    {
        for (const Run& run : runs) {
            const QString name = QString::fromStdString(run.run_name.function_name);
            if (run.run_type == Run::RT_Iteration)
                m_times[name] =
                    std::min(run.GetAdjustedRealTime(), m_times.value(name, run.GetAdjustedRealTime()));
            else if (run.aggregate_name == "median")
                ConsoleReporter::ReportRuns({run});
        }
    }

    /// The slowest of the benchmarks whose names begin so.
    QString slowest(const QString& prefix) const
    {
        QString found;
        for (const QString& name : m_times.keys()) {
            if (name.startsWith(prefix) && m_times[name] > m_times.value(found))
                found = name;
        }
        return found;
    }

    /// A goal above 0 is a speed-up to reach; one below 0 is a multiple of the time not to pass.
    QString row(const QString& work, const QString& beside, const QString& own, const QString& other,
                double goal) const
    {
        const double ownTime = m_times.value(slowest(own));
        const double otherTime = m_times.value(slowest(other));
        if (ownTime == 0 || otherTime == 0)
            return {};
        const double ratio = goal > 0 ? otherTime / ownTime : ownTime / otherTime;
        const QString wording = goal > 0 ? "%1 times as fast" : "%1 times as long";
        const auto rounded = [](double value) {
            return QLocale(QLocale::English)
                .toString(value, 'f',
                          value < 0.095 ? 3
                          : value < 1   ? 2
                          : value < 20  ? 1
                                        : 0);
        };
        const bool isMet = goal > 0 ? ratio >= goal : ratio <= -goal;
        return QString("| %1 | %2 ms | %3 | %4 ms | %5%6 |\n")
            .arg(work, rounded(ownTime), beside, rounded(otherTime), wording.arg(rounded(ratio)),
                 isMet ? QString() : QString("; **the goal is %1**").arg(std::abs(goal)));
    }

private:
    QMap<QString, double> m_times;
};

} // namespace

void addBenchmark(const QString& name, const std::function<void()>& work,
                  const std::function<void()>& prepare)
{
    const auto timed = [=](benchmark::State& state) {
        if (prepare)
            prepare();
        while (state.KeepRunning())
            work();
    };
    benchmark::RegisterBenchmark(qPrintable(name), timed)
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime()
        ->MinTime(0.15)
        ->Repetitions(3);
}

void requireAgreement(bool agree, const char* what)
{
    if (!agree)
        qFatal("%s is missing, or disagrees with the program", what);
}

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    const double megabytes = peakMegabytes("cold --rule gdwn:1,2 --max-x 10^7");
    addSolverBenchmarks();
    addGalleryBenchmarks();
    addFrameBenchmarks(folder.path());
    Recorder times;
    benchmark::RunSpecifiedBenchmarks(&times);
    benchmark::ClearRegisteredBenchmarks();

    const QString table =
        "| Work | Time | Compared with | Its time | Ratio |\n| --- | --- | --- | --- | --- |\n" +
        times.row("Printing 3 million cold pairs", "PARI/GP, from `sqrtint`", "print/program", "print/pari",
                  20) +
        times.row("All winning moves, with piles of a million digits", "one square root of that size in GMP",
                  "moves/program", "moves/sqrt", -6) +
        times.row("Solving `gdwn:1,2` to x = 10⁵", "a plain search with byte arrays", "sieve/1e5",
                  "sieve/plain", 500) +
        times.row("Solving `gdwn:1,2` to x = 10⁷", "solving it to 10⁶", "sieve/1e7", "sieve/1e6", -13) +
        times.row("Solving `formula:queen or knight` on 2,048 × 2,048",
                  "a compiled loop over the earlier cold squares", "formula/program", "formula/plain", 10) +
        times.row("Grundy values on 1,024 × 1,024", "their definition, square by square", "grundy/1024",
                  "grundy/plain", 150) +
        times.row("Grundy values on 8,192 × 8,192", "bit sets without tiles", "grundy/8192", "grundy/untiled",
                  2) +
        times.row("Drawing the slowest view of the board", "drawing a 16 × 16 board", "board/", "board16",
                  -2) +
        times.row("Drawing a chart of 10 million points", "drawing one of 100", "chart/", "chart100", -5) +
        times.row("Domineering 5 × 6: value and winning moves", "a plain engine", "domineering/program",
                  "domineering/plain", 10) +
        times.row("Clobber 4 × 4: value and winning moves", "a plain engine", "clobber/program",
                  "clobber/plain", 5) +
        times.row("Domineering 8 × 8: who wins", "the plain engine on 5 × 6", "outcome/program",
                  "domineering/plain", -0.17) +
        times.row("Cram 5 × 6: value", "the plain engine on Domineering 5 × 6", "cram/program",
                  "domineering/plain", -0.045) +
        "\n| Measure | Result |\n| --- | --- |\n" +
        QString("| Peak memory of `cold --rule gdwn:1,2 --max-x 10^7` | %1 MB |\n")
            .arg(megabytes, 0, 'f', 0) +
        measureGallery() + measureResponsiveness(folder.path());
    std::cout << table.toStdString();
}
