#include "Benchmarks.h"
#include "PlainValues.h"

#include "gallery/games/Catalogue.h"

#include <QElapsedTimer>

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
    addBenchmark("outcome/program", [] {
        requireAgreement(analysed("domineering", "8x8", Detail::Outcome).outcome == Outcome::Next,
                         "The published outcome");
    });
    addBenchmark("cram/program", [] {
        requireAgreement(analysed("cram", "5x6", Detail::Value).value == "*2", "The published value");
    });
}

// The answers are those of Obsequi for Domineering, of Glop for Cram, and of MCGS for Clobber.
QString measureGallery()
{
    const QList<std::array<const char*, 2>> published{{"domineering 5x6", "outcome R"},
                                                      {"domineering 2x18", "outcome N"},
                                                      {"domineering 3x10", "outcome R"},
                                                      {"domineering 7x8 --outcome", "outcome R"},
                                                      {"domineering 7x9 --outcome", "outcome R"},
                                                      {"domineering 8x8 --outcome", "outcome N"},
                                                      {"domineering 8x9 --outcome", "outcome L"},
                                                      {"cram 3x13", "value *2"},
                                                      {"cram 5x7", "value *"},
                                                      {"cram 5x8", "value *"},
                                                      {"clobber 2x12 --outcome", "outcome P"},
                                                      {"clobber 3x8 --outcome", "outcome P"},
                                                      {"clobber 4x6 --outcome", "outcome P"}};
    QString rows;
    for (const auto& [arguments, line] : published) {
        const QString command = QString("solve ") + arguments;
        QElapsedTimer timer;
        timer.start();
        const double megabytes = peakMegabytes(command, line);
        rows += QString("| `%1` | %2 s, %3 MB |\n")
                    .arg(command)
                    .arg(static_cast<double>(timer.elapsed()) / 1000, 0, 'f', 2)
                    .arg(megabytes, 0, 'f', 0);
    }
    return rows;
}
