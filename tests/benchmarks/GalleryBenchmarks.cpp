#include "Benchmarks.h"
#include "PlainValues.h"

#include "gallery/games/Catalogue.h"
#include "gallery/solver/DomineeringSearch.h"

#include <QElapsedTimer>
#include <QLocale>

using namespace wythoff::gallery;

namespace {

/// By a new game, which remembers nothing.
Analysis analysed(const char* name, const char* position, Detail detail)
{
    wythoff::Progress progress;
    const GamePtr game = gameNamed(name);
    return game->analyse(game->read(position), detail, progress);
}

void addValueBenchmarks(const char* name, const char* position, const std::function<PlainAnswer()>& plain)
{
    addBenchmark(QString("%1/program").arg(name), [=] { analysed(name, position, Detail::Everything); });
    const auto answer = std::make_shared<Analysis>();
    addBenchmark(
        QString("%1/plain").arg(name),
        [=] {
            const PlainAnswer found = plain();
            requireAgreement(
                found.leftStop == answer->appraisal->thermograph.stop(Side::Left, 0).toDouble() &&
                    found.winningMoves == std::ssize(answer->best[0]) + std::ssize(answer->best[1]),
                "The plain engine");
        },
        [=] { *answer = analysed(name, position, Detail::Everything); });
}

} // namespace

void addGalleryBenchmarks()
{
    addValueBenchmarks("domineering", "5x6", [] { return plainDomineering(5, 6); });
    addValueBenchmarks("clobber", "4x4", [] { return plainClobber(4, 4); });
    addBenchmark("outcome/program", [] { analysed("domineering", "6x6", Detail::Outcome); });
    addBenchmark("outcome/plain", [outcome = analysed("domineering", "6x6", Detail::Outcome).outcome] {
        const std::array<bool, 2> wins = plainDomineeringWins(6, 6);
        requireAgreement(outcomeOf(wins[0], wins[1]) == outcome, "The memoised search");
    });
}

QString measureGallery()
{
    QString rows;
    for (const char* arguments : {"domineering 5x6", "clobber 4x4"})
        rows += QString("| Peak memory of `solve %1` | %2 MB |\n")
                    .arg(arguments)
                    .arg(peakMegabytes(QString("solve ") + arguments), 0, 'f', 0);
    for (const int side : {7, 8}) {
        const QString command = QString("solve domineering %1x%1 --outcome").arg(side);
        wythoff::Budget budget;
        budget.renew(wythoff::Budget::full, nullptr);
        DomineeringSearch search(budget);
        const Bits free = ~Bits{0} >> 8 * (8 - side) & bits::firstColumn * (0xffU >> (8 - side));
        QElapsedTimer timer;
        timer.start();
        requireAgreement(search.wins(free, Side::Left) && search.wins(free, Side::Right),
                         "The published outcome");
        const double seconds = static_cast<double>(timer.elapsed()) / 1000;
        rows += QString("| `%1` | %2 MB, %3 s, %4 positions |\n")
                    .arg(command)
                    .arg(peakMegabytes(command), 0, 'f', 0)
                    .arg(seconds, 0, 'g', 2)
                    .arg(QLocale(QLocale::English).toString(static_cast<qlonglong>(search.positions())));
    }
    return rows;
}
