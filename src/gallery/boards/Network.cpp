#include "gallery/boards/Network.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "common/text/NumberText.h"

#include <QRegularExpression>
#include <numeric>

namespace wythoff::gallery {
namespace {

/// The inner dots are named by row and column, from which the picture places them.
QString bridgItText(int size)
{
    const auto dot = [size](int row, int column) {
        return column == 0      ? QStringLiteral("A")
               : column == size ? QStringLiteral("B")
                                : QStringLiteral("r%1c%2").arg(row).arg(column);
    };
    QStringList links;
    for (int row = 1; row <= size; ++row) {
        for (int column = 0; column < size; ++column)
            links << dot(row, column) + u'-' + dot(row, column + 1);
        for (int column = 1; column < size && row < size; ++column)
            links << dot(row, column) + u'-' + dot(row + 1, column);
    }
    return links.join(u' ');
}

} // namespace

Network Network::read(const QString& text)
{
    static const QRegularExpression aroundSign(QStringLiteral("\\s*([-=:])\\s*"));
    static const QRegularExpression separator(QStringLiteral("[\\s,;]+"));
    static const QRegularExpression linkText(QStringLiteral("^(\\w{1,12})([-=])(\\w{1,12})$"),
                                             QRegularExpression::UseUnicodePropertiesOption);
    const QString plain = plainCharacters(text).replace(u'–', u'-').replace(aroundSign, "\\1").trimmed();
    if (plain.startsWith(u"bridgit", Qt::CaseInsensitive) && !plain.contains(u'-') && !plain.contains(u'=')) {
        const int size = plain.indexOf(u':') == 7 ? plain.mid(8).toInt() : 0;
        if (size < 1 || size > largestBridgIt)
            throw InputError(tr("Bridg-It needs a size from 1 to %1.").arg(largestBridgIt));
        return read(bridgItText(size));
    }
    const QStringList words = plain.split(separator, Qt::SkipEmptyParts);
    if (words.size() > mostLinks)
        throw InputError(tr("A network has at most %1 links.").arg(mostLinks));
    Network network;
    bool namesAnEnd = words.isEmpty();
    for (const QString& word : words) {
        const QRegularExpressionMatch match = linkText.match(word);
        if (!match.hasMatch())
            throw InputError(tr("%1 is no link: join two short names with - or =.").arg(quoted(word)));
        const Link link{{network.dotNamed(match.captured(1)), network.dotNamed(match.captured(3))},
                        match.captured(2) == u"=" ? State::Claimed : State::Free};
        network.links.push_back(link);
        namesAnEnd = namesAnEnd || std::min(link.ends[0], link.ends[1]) <= 1;
    }
    if (!namesAnEnd)
        throw InputError(tr("No link touches the ends, which are the capitals A and B."));
    return network;
}

QString Network::text() const
{
    QStringList words;
    for (const Link& link : links) {
        if (link.state != State::Deleted)
            words << dots[link.ends[0]] + (link.state == State::Free ? u'-' : u'=') + dots[link.ends[1]];
    }
    return words.join(u' ');
}

QString Network::nameOf(int link) const
{
    const auto dotText = [this](int dot) { // Bridg-It's dots have no names on its board.
        static const QRegularExpression place(QStringLiteral("^r(\\d+)c(\\d+)$"));
        const QRegularExpressionMatch match = place.match(dots[dot]);
        return match.hasMatch() ? tr("dot %2 of row %1").arg(match.captured(1), match.captured(2))
                                : leftToRight(dots[dot]);
    };
    return tr("the link from %1 to %2").arg(dotText(links[link].ends[0]), dotText(links[link].ends[1]));
}

int Network::dotNamed(const QString& name)
{
    if (!dots.contains(name))
        dots << name;
    return static_cast<int>(dots.indexOf(name));
}

std::vector<int> Network::groups(bool withFreeLinks) const
{
    std::vector<int> group(dots.size());
    std::iota(group.begin(), group.end(), 0);
    const auto find = [&](int dot) {
        while (group[dot] != dot)
            dot = group[dot] = group[group[dot]];
        return dot;
    };
    for (const Link& link : links) {
        if (link.state == State::Claimed || (withFreeLinks && link.state == State::Free)) {
            const int one = find(link.ends[0]);
            const int other = find(link.ends[1]);
            group[std::max(one, other)] = std::min(one, other);
        }
    }
    for (int dot = 0; dot < dots.size(); ++dot)
        group[dot] = find(dot);
    return group;
}

} // namespace wythoff::gallery
