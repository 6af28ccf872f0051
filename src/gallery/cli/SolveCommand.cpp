#include "gallery/cli/GalleryCommands.h"

#include "common/files/LineReader.h"
#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "common/text/PlainText.h"
#include "gallery/cli/Solution.h"
#include "gallery/games/Catalogue.h"
#include "gallery/games/parts/NamedValues.h"

#include <QRegularExpression>

namespace wythoff::gallery {
namespace {

/// Answers positions of one game, which remembers values from one to the next.
class PositionSolver {
    Q_DECLARE_TR_FUNCTIONS(PositionSolver)

public:
    PositionSolver(const CommandOptions& line, Console& console)
        : m_console(console), m_format(line.format()),
          m_detail(line.has("--outcome") ? Detail::Outcome : Detail::Everything)
    {
        if (line.operands().isEmpty())
            throw InputError(
                tr("Name a game and a position. The games are: %1.").arg(gameNames().join(", ")));
        m_game = gameNamed(line.operands().front(), line.has("--misere"));
        if (line.has("--input") && line.operands().size() > 1)
            throw InputError(CommandOptions::tr("Give either a position or --input, not both."));
        if (!line.has("--input") && line.operands().size() == 1)
            throw InputError(tr("The position is missing.") + u' ' + m_game->info().notation);
        if (line.has("--with") && line.has("--outcome"))
            throw InputError(tr("Give either --with or --outcome, not both."));
        if (line.has("--with"))
            m_otherValue = valueTextOf(*m_game, read(line.value("--with")), line.value("--with"),
                                       Detail::Value, console.progress());
    }

    void answerOne(const QString& position)
    {
        const Solution solution = solve(position);
        TableWriter table = m_console.table(m_format, {"key", "value"});
        solution.writeLines(table);
        table.finish();
        if (!solution.remark.isEmpty())
            m_console.remark(solution.remark);
    }

    /// A line that is refused spoils only its own answer.
    ExitStatus answerEach(std::streambuf& source)
    {
        m_keys = m_otherValue ? std::vector<std::string>{"order"} : Solution::keysOf(*m_game, m_detail);
        m_keys.insert(m_keys.begin(), "position");
        TableWriter table = m_console.table(m_format, m_keys);
        LineReader lines(source);
        try {
            for (std::int64_t number = 1; const std::optional<QString> line = lines.next(); ++number)
                answerLine(number, *line, table);
        } catch (const InputError&) {
            table.finish(); // The answers so far still stand, as a whole table.
            throw;
        }
        table.finish();
        if (!m_status)
            m_console.remark(CommandOptions::tr("The list is empty."));
        return m_status.value_or(Answered);
    }

private:
    Board read(const QString& text) const
    {
        return m_game->read(
            m_game->name() == u"value" ? withNamedValues(text, Detail::Value, m_console.progress()) : text);
    }

    Solution solve(const QString& position) const
    {
        const Board board = read(position);
        return m_otherValue ? Solution::ofComparison(*m_game, board, *m_otherValue, m_console.progress())
                            : Solution::of(*m_game, board, m_detail, m_console.progress());
    }

    /// Whether this line and the one before could be two rows of one board.
    bool isRowBelowRow(const QString& line)
    {
        static const QRegularExpression row(QStringLiteral("^[.#xo]+$"));
        const qsizetype length = line.contains(row) && m_game->family() != u"toads" ? line.size() : 0;
        return std::exchange(m_rowLength, length) == length && length > 0;
    }

    void answerLine(std::int64_t number, const QString& line, TableWriter& table)
    {
        // A spreadsheet quotes a cell that holds commas, and fills short rows with empty cells.
        static const QRegularExpression emptyCells(R"((?<![\s,;])[\s,;]++$)");
        static const QRegularExpression oneCell(R"re(^"([^"]*)"$)re");
        const QString position = plainCharacters(line).trimmed().isEmpty()
                                     ? QString()
                                     : line.trimmed().remove(emptyCells).replace(oneCell, "\\1");
        if (position.isEmpty() || (!m_status && position.compare(u"position", Qt::CaseInsensitive) == 0))
            return;
        if (isRowBelowRow(position) && !std::exchange(m_hasWarned, true))
            m_console.remark(
                tr("Each line is read as a board of its own. Join the rows of one board with |."));
        Solution solution;
        m_status = m_status.value_or(Answered);
        try {
            solution = solve(position);
        } catch (const InputError& error) {
            solution = {{{m_keys[1], "error"}}, error.message()};
            m_status = Refused;
        }
        solution.lines.insert(solution.lines.begin(), {"position", withPlainBreaks(position).simplified()});
        m_format == TableFormat::Text ? solution.writeLines(table) : table.row(solution.cells(m_keys));
        table.flush();
        if (!solution.remark.isEmpty())
            m_console.remark(CommandOptions::tr("line %1: %2").arg(QString::number(number), solution.remark));
    }

    Console& m_console;
    TableFormat m_format;
    Detail m_detail;
    GamePtr m_game;
    std::optional<QString> m_otherValue;
    std::vector<std::string> m_keys;
    /// No value until a position has been read.
    std::optional<ExitStatus> m_status;
    qsizetype m_rowLength = 0;
    bool m_hasWarned = false;
};

ExitStatus runSolve(const CommandOptions& line, Console& console)
{
    PositionSolver solver(line, console);
    if (!line.has("--input")) {
        solver.answerOne(line.operands().mid(1).join(u' '));
        return Answered;
    }
    return solver.answerEach(console.input(line.value("--input")));
}

} // namespace

Command solveCommand()
{
    return {"solve",
            {"--outcome", "--misere", "--with=", "--input=", "--format=", "--lang="},
            {{"solve NAME POSITION [--outcome] [--misere]",
              CommandOptions::tr("who wins one of them, and by which moves")},
             {"solve NAME POSITION --with OTHER", CommandOptions::tr("compares two positions")},
             {"solve NAME --input FILE", CommandOptions::tr("answers each line; - is standard input")}},
            runSolve};
}

} // namespace wythoff::gallery
