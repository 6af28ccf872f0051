#include "app/cli/Commands.h"

#include "common/text/InputError.h"
#include "gallery/cli/GalleryCommands.h"
#include "queen/cli/QueenCommands.h"

namespace wythoff {
namespace {

const std::vector<Command>& allCommands()
{
    const QStringList rule{"--rule=", "--misere", "--lang="};
    const QStringList table = rule + QStringList{"--format="};
    static const std::vector<Command> commands{
        {"move", table + QStringList{"--all", "--input="}, false, runMove},
        {"cold", table + QStringList{"--count=", "--from=", "--max-x=", "--box="}, false, runCold},
        {"grundy", table + QStringList{"--box=", "--value=", "--row="}, false, runGrundy},
        {"beams", table + QStringList{"--max-x=", "--detail"}, false, runBeams},
        {"survey", {"--max-q=", "--max-x=", "--format=", "--lang="}, false, runSurvey},
        {"compare", table + QStringList{"--with=", "--with-misere", "--box="}, false, runCompare},
        {"check", table + QStringList{"--box="}, false, runCheck},
        {"graph", rule, false, runGraph},
        {"render", rule + QStringList{"-o=",        "--output=", "--box=",   "--at=",    "--size=",
                                      "--theme=",   "--step=",   "--chart=", "--grundy", "--hide-answers",
                                      "--paper=",   "--page=",   "--level=", "--sheet=", "--x-range=",
                                      "--y-range=", "--log",     "--legend", "--with=",  "--with-misere",
                                      "--hide=",    "--caption="},
         true, runRender},
        {"rules", {"--format=", "--lang="}, false, runRules},
        {"games", {"--format=", "--lang="}, false, gallery::runGames},
        {"solve", {"--outcome", "--format=", "--lang="}, false, gallery::runSolve},
        {"census", {"--format=", "--lang="}, false, gallery::runCensus},
    };
    return commands;
}

} // namespace

const Command* findCommand(const QString& word)
{
    for (const Command& command : allCommands()) {
        if (word == QLatin1String(command.name))
            return &command;
    }
    return nullptr;
}

const Command* variantOf(const Command& command, const QStringList& words)
{
    static const Command renderPosition{
        "render",
        {"--game=", "--position=", "-o=", "--output=", "--size=", "--theme=", "--lang="},
        true,
        gallery::runRenderPosition};
    if (command.name != std::string_view(renderPosition.name))
        return &command;
    const bool isPosition =
        words.contains("position") &&
        CommandOptions(words, command.options + renderPosition.options).operands().value(0) == u"position";
    return isPosition ? &renderPosition : &command;
}

QStringList commandNames()
{
    QStringList names;
    for (const Command& command : allCommands())
        names << QLatin1String(command.name);
    return names;
}

QString helpText()
{
    const auto row = [](const char* usage, const QString& meaning) {
        const QString start = "  " + QLatin1String(usage);
        return (start.size() < 32 ? start.leftJustified(32) : start + u'\n' + QString(32, u' ')) + meaning +
               u'\n';
    };
    return CommandLine::tr("Wythoff: play, explore and teach Wythoff’s game and its variants.") + "\n\n" +
           CommandLine::tr("The window:") +
           "\n  wythoff [FILE] [--rule R] [--misere] [--at X,Y] [--hide-answers] [--present]\n"
           "  wythoff --game NAME [--position P] [--hide-answers] [--present]\n\n" +
           CommandLine::tr("Commands, which print and exit:") + u'\n' +
           row("move X Y [--all]", CommandLine::tr("a winning move, or all, or \"cold\"")) +
           row("move --input FILE [--all]", CommandLine::tr("the same for each line; - is standard input")) +
           row("cold --count N [--from K]", CommandLine::tr("n x y for N cold pairs from number K")) +
           row("cold --max-x X [--from K]", CommandLine::tr("n x y for the cold pairs with x up to X")) +
           row("cold --box N", CommandLine::tr("x y for the cold squares with x, y below N")) +
           row("grundy X Y [X Y ...]", CommandLine::tr("the Grundy value; for several queens, the XOR")) +
           row("grundy --box N", CommandLine::tr("N rows of Grundy values")) +
           row("grundy --value G --box N", CommandLine::tr("x y for the squares with that value")) +
           row("grundy --row Y [--box N]", CommandLine::tr("the period that the row’s values show")) +
           row("beams [--max-x X] [--detail]", CommandLine::tr("slope and share of each upper beam")) +
           row("survey --max-q Q [--max-x X]",
               CommandLine::tr("the beams of each gdwn:p,q, beside the conjecture")) +
           row("compare --with R [--box N]", CommandLine::tr("the first square where another rule differs")) +
           row("check --box N", CommandLine::tr("compares the four descriptions of the cold squares")) +
           row("graph X Y", CommandLine::tr("the move graph in Graphviz DOT")) +
           row("render board|chart|graph|worksheet [FILE] [--box N] [--at X,Y] -o OUT",
               CommandLine::tr("writes PNG, SVG, PDF or TikZ")) +
           row("rules", CommandLine::tr("the rule names with their parameters")) +
           row("games", CommandLine::tr("the names of the other games")) +
           row("solve NAME POSITION [--outcome]",
               CommandLine::tr("who wins one of them, and by which moves")) +
           row("census NAME [ARGUMENTS]", CommandLine::tr("counts of their positions")) +
           row("render position --game NAME [--position P] -o OUT", CommandLine::tr("draws one of them")) +
           u'\n' + CommandLine::tr("Options:") + u'\n' +
           row("--rule R", CommandLine::tr("the rule, such as gdwn:1,2 or 'formula:queen or knight'")) +
           row("--misere", CommandLine::tr("the player who cannot move wins")) +
           row("--format text|csv|json|latex",
               CommandLine::tr("for tables; cold also takes bfile-x and bfile-y")) +
           row("--size WxH, --x-range A:B, --y-range A:B, --log, --legend, --with R, --caption TEXT",
               CommandLine::tr("shape a board or a chart")) +
           row("--hide beams,labels,queen,legend,caption", CommandLine::tr("leaves those out of it")) +
           row("--lang en|es|zh_CN|fa", CommandLine::tr("the language of the window and of messages")) +
           row("--help, --version", CommandLine::tr("this text; the version")) + u'\n' +
           CommandLine::tr(
               "A number may be a power, such as 10^100. The exit status is 0 for an answer, 2 for refused "
               "input and 1 for any other failure.") +
           u'\n';
}

void refuseWhenMemoryRunsOut()
{
    // By then there may be no memory to make the words.
    static const QByteArray message = "wythoff: " + outOfMemoryText().toUtf8() + '\n';
    static constexpr auto refuse = [] {
        std::fputs(message.constData(), stderr);
        std::_Exit(Refused);
    };
    setGmpMemoryHandler(refuse);
    static const std::terminate_handler usual = std::set_terminate([] {
        try {
            if (const std::exception_ptr error = std::current_exception())
                std::rethrow_exception(error);
        } catch (const std::bad_alloc&) {
            refuse();
        } catch (...) {
            usual();
        }
        usual();
    });
}

int reportingErrors(Console& console, const std::function<int()>& action)
{
    const auto report = [&](ExitStatus status) {
        console.remark(currentErrorText());
        return status;
    };
    try {
        return action();
    } catch (const ClosedPipe&) {
        return Answered;
    } catch (const OutputError&) {
        return report(Failed);
    } catch (const InputError&) {
        return report(Refused);
    } catch (const OutOfMemory&) {
        return report(Refused);
    } catch (const std::bad_alloc&) {
        return report(Refused);
    } catch (const std::exception&) {
        return report(Failed);
    }
}

} // namespace wythoff
