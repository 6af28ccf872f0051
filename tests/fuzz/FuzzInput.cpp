#include "classroom/lesson/LessonJson.h"
#include "common/text/InputError.h"
#include "common/text/PlainText.h"
#include "gallery/boards/ValueSpelling.h"
#include "gallery/boards/ValueText.h"
#include "gallery/games/Catalogue.h"
#include "gallery/model/PlayJson.h"
#include "gallery/values/ValueWriter.h"
#include "queen/io/PositionFile.h"
#include "queen/io/SceneJson.h"
#include "queen/text/FormulaText.h"
#include "queen/text/SquareText.h"

#include <map>
#include <sstream>

using namespace wythoff;

namespace {

void require(bool holds)
{
    if (!holds)
        std::abort();
}

/// Whatever `read` accepts must come back the same after `reread`. Only InputError may refuse it.
template <typename Read, typename Reread>
void roundTrip(Read read, Reread reread)
{
    std::optional<decltype(read())> value;
    try {
        value = read();
    } catch (const InputError& error) {
        require(!error.message().isEmpty() && !error.message().contains('\n'));
        return;
    }
    require(reread(*value) == *value);
}

/// Its one spelling must mean the same, and what its intervals claim must be true.
void checkFormula(const QString& text)
{
    try {
        const Formula formula = readFormula(text);
        const Formula again = readFormula(QString::fromStdString(formula.text()));
        const std::array<Formula::Interval, 4> box{{{0, 3}, {1, 3}, {3, 3}, {3, 500}}};
        for (int move = 0; move < 12; ++move) {
            const Step step{move % 4, move / 4 + 1};
            const Formula::Verdict verdict = formula.at({3, 40}, step);
            require(verdict.holds == again.at({3, 40}, step).holds);
            require(verdict.holds || verdict.fault != Formula::Fault::None || !formula.holdsThroughout(box));
            require((!verdict.holds && verdict.fault == Formula::Fault::None) ||
                    !formula.failsThroughout(box));
        }
    } catch (const InputError&) {
        return;
    }
}

void fuzzPosition(const QByteArray& bytes)
{
    const NumberReader parser(1000);
    roundTrip([&] { return readSquare(parser, bytes); },
              [&](const Square& square) { return readSquare(parser, fullText(square)); });
}

void fuzzRule(const QByteArray& bytes)
{
    roundTrip([&] { return Variant::parse(bytes); },
              [](const Variant& variant) { return Variant::parse(variant.name()); });
}

void fuzzFormula(const QByteArray& bytes)
{
    roundTrip([&] { return readFormula(bytes).text(); },
              [](const std::string& text) { return readFormula(QString::fromStdString(text)).text(); });
    checkFormula(bytes);
}

void fuzzFile(const QByteArray& bytes)
{
    Progress progress;
    const auto gameIn = [&](const QByteArray& file) { return readGame(JsonField::parse(file), progress); };
    roundTrip([&] { return gameIn(bytes); }, [&](const SavedGame& game) { return gameIn(fileOf(game)); });
    const auto playIn = [](const QByteArray& file) {
        return gallery::readRecord(JsonField::parse(file)).saved();
    };
    roundTrip([&] { return playIn(bytes); },
              [&](const gallery::SavedPlay& play) { return playIn(fileOf(play)); });
    const auto check = [](const LessonStep& step, const JsonField& json) {
        if (step.page == firstPage)
            roundTrip([&] { return readScene(json["scene"]); },
                      [](const Scene& scene) { return readScene(JsonField(toJson(scene))); });
    };
    roundTrip([&] { return readLesson(JsonField::parse(bytes), check, progress); },
              [&](const Lesson& lesson) { return readLesson(JsonField(toJson(lesson)), check, progress); });
}

void fuzzGallery(const QByteArray& bytes)
{
    for (const gallery::GamePtr& game : gallery::allGames())
        roundTrip([&] { return textOf(game->read(bytes)); },
                  [&](const QString& text) { return textOf(game->read(text)); });
}

void fuzzValue(const QByteArray& bytes)
{
    using namespace gallery;
    const auto read = [](const QString& text) {
        ValueTable table;
        const Value value = TypedGame::sumOf(table, ValueText::terms(table, text)).value;
        return QString::fromStdString(ValueWriter(table).text(value));
    };
    try {
        roundTrip([&] { return read(bytes); }, [&](const QString& text) { return read(forCGSuite(text)); });
    } catch (const PastLimit&) {
        return;
    }
}

void fuzzList(const QByteArray& bytes)
{
    try {
        std::stringbuf source(bytes.toStdString());
        PositionFile file(source, 1000);
        std::int64_t line = 0;
        while (const std::optional<PositionFile::Entry> entry = file.next()) {
            require(entry->square.smaller() >= 0 && std::exchange(line, entry->line) < entry->line);
            require(entry->kind == PositionFile::Entry::Kind::Position || !entry->message.isEmpty());
            require(!entry->message.contains('\n') && !inertCell(entry->name).startsWith('='));
        }
    } catch (const InputError&) {
        return;
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const std::map<QString, void (*)(const QByteArray&)> parsers{
        {"position", fuzzPosition}, {"rule", fuzzRule}, {"formula", fuzzFormula}, {"file", fuzzFile},
        {"gallery", fuzzGallery},   {"list", fuzzList}, {"value", fuzzValue}};
    static const QString only = qEnvironmentVariable("WYTHOFF_PARSER");
    require(only.isEmpty() || parsers.contains(only));
    for (const auto& parser : parsers) {
        if (only.isEmpty() || only == parser.first)
            parser.second({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    }
    return 0;
}
