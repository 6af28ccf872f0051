#pragma once

#include "gallery/games/Game.h"

namespace wythoff::gallery {

/// A count that keeps one of the things counted: the first of the smallest.
struct Tally {
    /// The example is made only when it is needed.
    template <typename MakeText>
    void add(MakeText example, std::int64_t size = 0, Side side = Side::Left)
    {
        if (++count == 1 || size < leastSize) {
            first = example();
            leastSize = size;
            mover = side;
        }
    }

    std::int64_t count = 0;
    QString first;
    std::int64_t leastSize = 0;
    Side mover = Side::Left;
};

/// What a census counted.
struct CensusResult {
    struct Row {
        /// For the command line; never translated. Empty for a row that only leads to an example.
        QString key;
        /// Empty where the summary says the same.
        QString title;
        QString value;
        /// A position that is counted here, in the notation.
        QString example = {};
        Side mover = Side::Left;
    };

    void add(const QString& key, const QString& title, std::int64_t count, const QString& example = {})
    {
        rows.push_back({key, title, QString::number(count), example});
    }

    void add(const QString& key, const QString& title, const Tally& tally)
    {
        rows.push_back({key, title, QString::number(tally.count), tally.first, tally.mover});
    }

    /// The game of the examples.
    QString game;
    /// Two plain sentences.
    QString summary = {};
    std::vector<Row> rows = {};
};

/// An exhaustive count of a game's positions.
struct Census {
    Q_DECLARE_TR_FUNCTIONS(Census)

public:
    /// A number among the arguments. Throws InputError, which names it.
    static int number(const QString& text, int least, int most);
    /// Throws InputError unless there are just that many.
    static void requireCount(const QStringList& arguments, int count);

    /// With the usual arguments in place of those that are left out. A refusal says what they mean.
    CensusResult run(QStringList arguments, Progress& progress) const;

    QString name;
    /// Without its number. Empty if it serves every game.
    QString game;
    QString title;
    QString argumentHelp;
    QStringList usualArguments;
    std::function<CensusResult(const QStringList& arguments, Progress& progress)> count;
    /// Whether commas part its arguments as spaces do.
    bool takesNumbers = false;
    /// Whether the usual arguments apply only if none is given.
    bool takesAllOrNone = false;
};

// Each is defined in the file of its name.
Census pairingCensus();
Census turtlesCensus();
Census mooreCensus();
Census pilesCensus();
Census subgraphsCensus();
Census coinRowsCensus();
Census decisionsCensus();
Census birthdaysCensus();
Census infinitesimalsCensus();
Census randomTurnsCensus();
Census moveOrdersCensus();
Census cakesCensus();
Census territoriesCensus();

/// In the current language.
std::vector<Census> allCensuses();
/// Throws InputError.
Census censusNamed(const QString& name);

} // namespace wythoff::gallery
