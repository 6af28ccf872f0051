#pragma once

#include "common/files/TableWriter.h"
#include "queen/families/Variant.h"

#include <QMap>

namespace wythoff {

/// The words after the subcommand. Not QCommandLineParser, which would take the pile -3 for an option.
/// Refusals are InputErrors.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    /// `accepted` lists the options; those that take a value end in "=".
    CommandLine(const QStringList& words, const QStringList& accepted);

    const QStringList& operands() const { return m_operands; }
    bool has(const QString& option) const { return m_options.contains(option); }
    QString value(const QString& option, const QString& otherwise = {}) const
    {
        return m_options.value(option, otherwise);
    }

    Variant variant() const;
    BigInt number(const QString& option) const;
    int number(const QString& option, int least, int most) const;
    /// The index of the option's value among the names; the first name is the default.
    int choice(const QString& option, const QStringList& names) const;
    TableFormat format(bool withBFiles = false) const;
    /// The operands as positions: each two numbers, or one word such as 3,5.
    std::vector<Square> positions(int mostDigits) const;
    Square position(int mostDigits) const;
    void requireNoOperands() const;

private:
    QStringList m_operands;
    QMap<QString, QString> m_options;
};

} // namespace wythoff
