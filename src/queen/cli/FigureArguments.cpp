#include "queen/cli/FigureArguments.h"

#include "common/text/InputError.h"

namespace wythoff {

namespace {

void applyRange(const CommandOptions& line, const QString& option, Qt::Orientation axis,
                FigureOptions& options)
{
    if (!line.has(option))
        return;
    const QStringList ends = line.value(option).split(u':');
    if (ends.size() != 2)
        throw InputError(CommandOptions::tr("%1 takes two ends, such as 0:100.").arg(option));
    try {
        options.setRange(axis, ends[0], ends[1]);
    } catch (const InputError& error) {
        throw InputError(option + ": " + error.message());
    }
}

void hideParts(const CommandOptions& line, FigureOptions& options)
{
    const QStringList names{"beams", "labels", "queen", "legend", "caption"};
    bool hasCaption = true;
    const std::array parts{&options.hasBeams, &options.hasLabels, &options.hasQueen, &options.hasLegend,
                           &hasCaption};
    for (const QString& name : line.has("--hide") ? line.value("--hide").split(u',') : QStringList())
        *parts.at(CommandOptions({"--hide=" + name.trimmed()}, {"--hide="}).choice("--hide", names)) = false;
    if (!hasCaption)
        options.caption.clear();
}

} // namespace

void applyFigureOptions(const CommandOptions& line, FigureOptions& options)
{
    options.axes.isLogarithmic = line.has("--log");
    if (line.has("--log") && !FigureOptions::allowsLogarithm(options.chart))
        throw InputError(
            CommandOptions::tr("--log is for the charts %1.").arg("ratio, distance, histogram, density"));
    applyRange(line, "--x-range", Qt::Horizontal, options);
    if (line.has("--x-range") && !line.has("--box") && options.isWhole(Qt::Vertical))
        options.region = {{options.region.low.x, options.region.low.x},
                          {options.region.high.x, options.region.high.x}};
    applyRange(line, "--y-range", Qt::Vertical, options);
    options.hasLegend = options.hasLegend || line.has("--legend");
    options.caption = line.value("--caption", options.caption);
    hideParts(line, options);
}

void refuseFigureOptions(const CommandOptions& line)
{
    for (const char* option :
         {"--x-range", "--y-range", "--log", "--legend", "--with", "--with-misere", "--hide", "--caption"}) {
        if (line.has(option))
            throw InputError(CommandOptions::tr("%1 is for boards and charts.").arg(option));
    }
}

} // namespace wythoff
