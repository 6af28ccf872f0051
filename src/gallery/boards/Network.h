#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QPointF>
#include <QStringList>
#include <array>
#include <vector>

namespace wythoff::gallery {

/// Dots joined by links. Dots 0 and 1 are the ends, A and B.
struct Network {
    Q_DECLARE_TR_FUNCTIONS(Network)

public:
    static constexpr int mostLinks = 2000;
    static constexpr int largestBridgIt = 32;

    enum class State : char { Free, Claimed, Deleted };

    struct Link {
        std::array<int, 2> ends;
        State state = State::Free;

        bool operator==(const Link& other) const = default;
    };

    /// "A-C C=B" or "bridgit:4". Throws InputError.
    static Network read(const QString& text);
    /// Without the deleted links.
    QString text() const;
    QString nameOf(int link) const;

    /// The dot of that name, which is added if it is new.
    int dotNamed(const QString& name);
    /// For each dot, the least dot that it can reach by claimed links, or by free ones too.
    std::vector<int> groups(bool withFreeLinks) const;

    QStringList dots{"A", "B"};
    std::vector<Link> links;
    /// Where the user has put the dots, by name, in the unit square. The others are placed for them.
    QMap<QString, QPointF> places;

    bool operator==(const Network& other) const = default;
};

} // namespace wythoff::gallery
