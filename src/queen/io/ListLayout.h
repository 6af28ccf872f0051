#pragma once

#include "queen/text/SquareText.h"

#include <QStringList>
#include <optional>

namespace wythoff {

/// Where the rows of a list have the name and the two piles. Both ways to find it throw InputError for a
/// table whose piles cannot be told from its other numbers.
struct ListLayout {
    Q_DECLARE_TR_FUNCTIONS(ListLayout)

public:
    /// No value unless the row names the columns of the piles. `rowBelow` is asked only of words and spaces.
    static std::optional<ListLayout> ofHeading(const QString& row, const std::function<QString()>& rowBelow);
    /// For a list without such a heading, from its first rows.
    static ListLayout ofRows(const QStringList& rows);

    bool isComment(const QString& row) const;
    QString nameIn(const QString& row) const;
    /// Throws InputError.
    Square squareIn(const QString& row, const NumberReader& parser) const;

    /// Null for lines as people type them: a number, a name, the position and a remark, all but one optional.
    QChar separator = {};
    qsizetype width = 2;
    /// Equal if one cell holds the whole position.
    qsizetype x = 0;
    qsizetype y = 1;
    QList<qsizetype> names = {};
    bool hasNames = false;
    /// How many of the rows given to ofRows() are titles and headings.
    qsizetype titles = 0;
};

/// Without what follows a number and a #.
QString withoutRemark(const QString& row);
/// "#1 Ana 13 9", which is no comment.
bool isNumberedPupil(const QString& row);

} // namespace wythoff
