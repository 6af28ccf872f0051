#include "gallery/census/Census.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "gallery/boards/ValueText.h"

namespace wythoff::gallery {

int Census::number(const QString& text, int least, int most)
{
    const BigInt value = NumberReader(100).number(text);
    if (value < least || value > most)
        throw InputError(
            tr("%1 is out of range: give a number from %2 to %3.").arg(quoted(text)).arg(least).arg(most));
    return static_cast<int>(toMachine(value));
}

void Census::requireCount(const QStringList& arguments, int count)
{
    if (arguments.size() > count)
        throw InputError(tr("%1 was not expected.").arg(quoted(arguments[count])));
}

CensusResult Census::run(QStringList arguments, Progress& progress) const
{
    if (takesNumbers)
        arguments = arguments.join(u' ').replace(u',', u' ').split(u' ', Qt::SkipEmptyParts);
    try {
        if (!takesAllOrNone || arguments.isEmpty())
            arguments << usualArguments.mid(arguments.size());
        return count(arguments, progress);
    } catch (const PastLimit& limit) {
        throw InputError(ValueText::messageOf(limit));
    } catch (const InputError& error) {
        throw InputError(error.message() + u' ' + argumentHelp);
    }
}

std::vector<Census> allCensuses()
{
    return {pairingCensus(),     turtlesCensus(),    mooreCensus(),     pilesCensus(),
            subgraphsCensus(),   coinRowsCensus(),   birthdaysCensus(), infinitesimalsCensus(),
            randomTurnsCensus(), moveOrdersCensus(), cakesCensus(),     territoriesCensus(),
            decisionsCensus()};
}

Census censusNamed(const QString& name)
{
    QStringList names;
    for (const Census& census : allCensuses()) {
        if (census.name == name.toLower())
            return census;
        names << census.name;
    }
    throw InputError(Census::tr("Name one of the censuses: %1.").arg(names.join(", ")));
}

} // namespace wythoff::gallery
