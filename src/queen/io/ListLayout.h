#pragma once

#include <QStringList>
#include <optional>

namespace wythoff {

/// Where in a row of a list the two piles stand, and what else it says.
struct ListLayout {
    struct Row {
        /// For NumberParser::position.
        QString piles;
        QString name = {};
    };

    /// From a heading that has the cells x and y.
    static std::optional<ListLayout> ofHeading(const QString& record);
    /// For a list whose rows begin with their number, in a column of its own.
    static ListLayout numbered(const QString& record);

    /// No value for a row that is not written in these columns.
    std::optional<Row> pick(const QString& record) const;

    QChar separator;
    qsizetype width = 0;
    qsizetype x = 0;
    qsizetype y = 0;
    QList<qsizetype> names = {};
};

/// By the strongest separator that the row has.
QStringList cellsOf(const QString& record);
/// Whether the row begins like "3. " or "3) ".
bool hasLabel(const QString& record);
/// Sets apart the words before and after the numbers, and a label.
ListLayout::Row splitRow(const QString& record);
/// Without what follows a #.
QString withoutRemark(const QString& record);
/// Whether the cell is meant as a number, however badly it is written.
bool isNumberCell(const QString& cell);

} // namespace wythoff
