#include "app/cli/ClassCommands.h"

#include "classroom/handout/ClassResults.h"
#include "classroom/handout/Handout.h"
#include "classroom/lesson/LessonJson.h"
#include "classroom/lesson/ShippedLessons.h"
#include "common/files/AtomicFile.h"
#include "common/files/FileReading.h"
#include "common/text/InputError.h"
#include "gallery/handout/GalleryHandout.h"
#include "queen/handout/QueenHandout.h"

#include <QFileInfo>

#include <iostream>

namespace wythoff {

namespace {

struct ClassWords {
    Q_DECLARE_TR_FUNCTIONS(ClassWords)
};

/// A lesson of the course by its number, the challenges, a lesson's file or a saved game.
Lesson lessonNamed(const QString& name, const HandoutWings& wings, Progress& progress)
{
    const QStringList course = shippedLessonIds();
    if (!QFileInfo::exists(name)) {
        if (const std::optional<Lesson> shipped = shippedLesson(course.value(name.toInt() - 1, name)))
            return *shipped;
        throw InputError(ClassWords::tr("%1 is no file. Name a lesson’s file, a lesson of the course by its "
                                        "number from 1 to %2, or challenges.")
                             .arg(quoted(name), QString::number(course.size())));
    }
    const JsonField json = JsonField::parse(readDocumentFile(name));
    QStringList formats{lessonFormat};
    for (const HandoutWing& wing : wings)
        formats << wing.gameFormat;
    if (const int format = json["format"].choice(formats); format > 0)
        return wings.values().at(format - 1).lessonOfGame(json, progress);
    json.requireVersion(lessonVersion);
    const auto check = [&](const LessonStep& step, const JsonField& place) {
        if (place["page"].exists())
            place["page"].choice(wings.keys());
        wings[step.page].positionOf(step, place["scene"]);
    };
    return readLesson(json, check, progress);
}

HandoutWings bothWings()
{
    return handoutWings({queenHandout(), gallery::galleryHandout()});
}

ExitStatus runHandout(const CommandOptions& line, Console& console)
{
    if (line.operands().size() != 2)
        throw InputError(
            ClassWords::tr("Name one lesson: its file, its number in the course, or challenges."));
    const QString path = line.outputPath();
    if (!QStringList{"html", "htm"}.contains(QFileInfo(path).suffix().toLower()))
        throw InputError(ClassWords::tr("%1 has an unknown ending: use .html.").arg(quoted(path)));
    const HandoutWings wings = bothWings();
    Handout handout(lessonNamed(line.operands()[1], wings, console.progress()), wings, console.progress());
    if (!handout.remark().isEmpty())
        console.remark(handout.remark());
    writeAtomically(path, handout.html());
    return Answered;
}

ExitStatus runMark(const CommandOptions& line, Console& console)
{
    if (line.operands().size() != 1)
        throw InputError(
            ClassWords::tr("Name one lesson: its file, its number in the course, or challenges."));
    line.require("--input FILE");
    const TableFormat format = line.format();
    const HandoutWings wings = bothWings();
    const ResultCode code(lessonNamed(line.operands()[0], wings, console.progress()), wings);
    const bool fromStandardInput = line.value("--input") == u"-";
    std::filebuf file = fromStandardInput ? std::filebuf() : openToRead(line.value("--input"));
    const ClassResults results = ClassResults::read(fromStandardInput ? *std::cin.rdbuf() : file, code);
    results.write(format, [&console](std::string_view block) { console.write(block); });

    ExitStatus status = Answered;
    if (results.rows.isEmpty())
        console.remark(CommandOptions::tr("The list is empty."));
    for (const ClassResults::Row& row : results.rows) {
        if (row.refusal.isEmpty())
            continue;
        console.remark(CommandOptions::tr("line %1: %2").arg(QString::number(row.line), row.refusal));
        status = Refused;
    }
    if (!results.doubts().isEmpty())
        console.remark(results.doubts());
    QStringList hardest;
    for (const qsizetype column : results.hardest())
        hardest << results.standing(column);
    if (!hardest.isEmpty())
        console.remark(ClassWords::tr("The hardest first. %1.").arg(hardest.join(". ")));
    return status;
}

} // namespace

QList<Command> classCommands()
{
    return {{"render",
             {"-o=", "--output=", "--lang="},
             {{"render handout LESSON -o OUT.html",
               ClassWords::tr("a web page on which pupils play the lesson")}},
             runHandout,
             true,
             [](const CommandOptions& line) { return line.operands().value(0) == u"handout"; }},
            {"mark",
             {"--input=", "--format=", "--lang="},
             {{"mark LESSON --input FILE", ClassWords::tr("reads the names and codes from that page")}},
             runMark}};
}

} // namespace wythoff
