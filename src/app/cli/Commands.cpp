#include "app/cli/Commands.h"

#include "app/cli/ClassCommands.h"
#include "common/text/InputError.h"
#include "gallery/cli/GalleryCommands.h"
#include "queen/cli/QueenCommands.h"

namespace wythoff {
namespace {

QList<Command> allCommands()
{
    return queenCommands() + gallery::galleryCommands() + classCommands();
}

} // namespace

std::optional<Command> findCommand(const QString& word, const QStringList& otherWords)
{
    std::optional<Command> found;
    for (const Command& command : allCommands()) {
        if (command.name == word &&
            (!found || command.claims(CommandOptions(otherWords, found->options + command.options))))
            found = command;
    }
    return found;
}

QStringList commandNames()
{
    QStringList names;
    for (const Command& command : allCommands())
        names << command.name;
    names.removeDuplicates();
    return names;
}

QString helpText()
{
    const auto row = [](const char* usage, const QString& meaning) {
        const QString start = "  " + QLatin1String(usage);
        return (start.size() < 32 ? start.leftJustified(32) : start + u'\n' + QString(32, u' ')) + meaning +
               u'\n';
    };
    QString commands;
    for (const Command& command : allCommands()) {
        for (const Command::Usage& usage : command.usages)
            commands += row(usage.form, usage.meaning);
    }
    return CommandOptions::tr("Wythoff: play, explore and teach Wythoff’s game and its variants.") + "\n\n" +
           CommandOptions::tr("The window:") +
           "\n  wythoff [FILE] [--rule R] [--misere] [--at X,Y] [--hide-answers] [--present]\n"
           "  wythoff --game NAME [--position P] [--misere] [--hide-answers] [--present]\n\n" +
           CommandOptions::tr("Commands, which print and exit:") + u'\n' + commands + u'\n' +
           CommandOptions::tr("Options:") + u'\n' +
           row("--rule R", CommandOptions::tr("the rule, such as gdwn:1,2 or 'formula:queen or knight'")) +
           row("--misere", CommandOptions::tr("the player who cannot move wins")) +
           row("--format text|csv|json|latex",
               CommandOptions::tr("for tables; cold also takes bfile-x and bfile-y")) +
           row("--size WxH, --x-range A:B, --y-range A:B, --log, --legend, --with R, --caption TEXT",
               CommandOptions::tr("shape a board or a chart")) +
           row("--hide beams,labels,queen,legend,caption", CommandOptions::tr("leaves those out of it")) +
           row("--lang en|es|zh_CN|fa", CommandOptions::tr("the language of the window and of messages")) +
           row("--help, --version", CommandOptions::tr("this text; the version")) + u'\n' +
           CommandOptions::tr(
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
