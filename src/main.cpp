#include "app/cli/Commands.h"
#include "app/window/Application.h"
#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "common/widgets/Dialogs.h"
#include "gallery/games/Catalogue.h"
#include "queen/cli/RuleArguments.h"
#include "queen/text/SquareText.h"

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>

namespace {

using namespace wythoff;

const QStringList windowOptions{"--rule=",     "--misere",  "--at=",   "--hide-answers", "--game=",
                                "--position=", "--present", "--lang=", "--help",         "--version"};

/// The index of the first word that is neither an option nor an option's value.
qsizetype firstOperand(const QStringList& words)
{
    qsizetype index = 0;
    while (index < words.size() && words[index].startsWith(u'-'))
        index += windowOptions.contains(words[index] + u'=') || words[index] == u"--format" ? 2 : 1;
    return index;
}

/// Before anything else is read, so that refusals are in it too.
QString namedLanguage(const QStringList& words)
{
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (words[index].startsWith(u"--lang="))
            return languageCode(words[index].section(u'=', 1));
        if (words[index] == u"--lang" && index + 1 < words.size())
            return languageCode(words[index + 1]);
    }
    return {};
}

gallery::SavedPlay galleryGameOf(const CommandOptions& line)
{
    line.require("--game");
    if (line.has("--rule") || line.has("--at") || !line.operands().isEmpty())
        throw InputError(CommandOptions::tr("--game takes a --position, but no file, --rule or --at."));
    const gallery::GamePtr game = gallery::gameNamed(line.value("--game"), line.has("--misere"));
    return gallery::Record(
               {game, game->read(line.value("--position", game->info().starts.front())), firstPlayers})
        .saved();
}

Launch launchOf(const CommandOptions& line)
{
    Launch launch{.file = line.operands().value(0),
                  .hideAnswers = line.has("--hide-answers"),
                  .present = line.has("--present")};
    if (!line.operands().isEmpty() && !QFileInfo(launch.file).isFile())
        throw InputError(CommandOptions::tr("%1 is neither a file nor a command. The commands are: %2.")
                             .arg(quoted(launch.file), commandNames().join(", ")));
    if (line.operands().size() > 1)
        throw InputError(CommandOptions::tr("The window opens one file at a time."));
    if (line.has("--game") || line.has("--position")) {
        launch.game = galleryGameOf(line);
        return launch;
    }
    if (line.has("--rule") || line.has("--misere") || line.has("--at"))
        launch.variant = ruleOf(line);
    if (line.has("--at")) {
        launch.at = readSquare(NumberReader(windowLimits.formulaDigits), line.value("--at"));
        launch.variant->requireOnBoard(*launch.at);
    }
    return launch;
}

/// Windows and macOS always have one, and only their own Qt platforms find their fonts.
constexpr bool mayLackDisplay =
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    true;
#else
    false;
#endif

constexpr bool isWindowed =
#ifdef WYTHOFF_WINDOWED
    true;
#else
    false;
#endif

// Without a display, making a QApplication aborts the program.
void requireDisplay()
{
    if (mayLackDisplay && qEnvironmentVariableIsEmpty("DISPLAY") &&
        qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw OutputError(CommandOptions::tr(
            "There is no display for the window. The commands need none: see wythoff --help."));
}

int run(char** argv, const QStringList& words, std::unique_ptr<QCoreApplication>& application,
        Console& console)
{
    static int argc = 1; // Qt must not take our options for its own.
    const auto startWidgets = [&] {
        application.reset();
        application = std::make_unique<QApplication>(argc, argv);
    };
    // A command's output does not depend on the locale, so only --lang translates it.
    const QString language = namedLanguage(words);
    const QString spoken = language.isEmpty() ? languages().front().code : language;
    std::optional<Translation> translation(std::in_place);
    translation->use(spoken);
    refuseWhenMemoryRunsOut();
    if (words.contains("--help") || words.contains("-h") || words.value(0) == u"help") {
        console.write(helpText().toStdString());
        return Answered;
    }
    if (words.contains("--version")) {
        console.write("wythoff " WYTHOFF_VERSION "\n");
        return Answered;
    }

    const qsizetype at = firstOperand(words);
    const QStringList otherWords = words.first(std::min(at, words.size())) + words.mid(at + 1);
    if (const std::optional<Command> command = findCommand(words.value(at), otherWords)) {
        const CommandOptions line(otherWords, command->options);
        if (command->draws) {
            if (mayLackDisplay)
                qputenv("QT_QPA_PLATFORM", "offscreen");
            qputenv("QT_LOGGING_RULES", "default.warning=false"); // Such as that XDG_RUNTIME_DIR is not set.
            startWidgets();
            translation->use(spoken);
        }
        return command->run(line, console);
    }
    Launch launch;
    try {
        launch = launchOf(CommandOptions(words, windowOptions));
    } catch (const InputError& error) {
        if (isWindowed) { // Nobody would see standard error.
            startWidgets();
            translation->use(language.isEmpty() ? systemLanguage() : language);
            showError(nullptr, CommandOptions::tr("Wythoff could not start."), error.message())->exec();
        }
        throw;
    }
    launch.language = language;
    requireDisplay();
    translation.reset();
    startWidgets();
    return runApplication(launch);
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName(QStringLiteral("wythoff"));
    QCoreApplication::setApplicationVersion(QStringLiteral(WYTHOFF_VERSION));
    // Qt would warn on standard error in a locale that is not UTF-8.
    const QtMessageHandler usualHandler =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    qInstallMessageHandler(usualHandler);
    Console console;
    return reportingErrors(
        console, [&] { return run(argv, QCoreApplication::arguments().mid(1), application, console); });
}
