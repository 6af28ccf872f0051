#pragma once

#include "common/files/TableWriter.h"
#include "common/math/BigInt.h"

#include <QCoreApplication>
#include <QMap>
#include <QSize>

namespace wythoff {

/// The words after the subcommand. Not QCommandLineParser, which would take the pile -3 for an option.
/// Refusals are InputErrors.
class CommandOptions {
    Q_DECLARE_TR_FUNCTIONS(CommandOptions)

public:
    static constexpr int longestNumber = 1'000'000;

    /// `accepted` lists the options; those that take a value end in "=".
    CommandOptions(const QStringList& words, const QStringList& accepted);

    const QStringList& operands() const { return m_operands; }
    bool has(const QString& option) const { return m_options.contains(option); }
    QString value(const QString& option, const QString& otherwise = {}) const
    {
        return m_options.value(option, otherwise);
    }

    BigInt number(const QString& option) const;
    int number(const QString& option, int least, int most) const;
    /// The index of the option's value among the names; the first name is the default.
    int choice(const QString& option, const QStringList& names) const;
    /// From --size N or WxH: in pixels of 1/96 inch, or with "cm" in centimetres.
    QSize size(int usual, int least, int most) const;
    TableFormat format(bool withBFiles = false) const;
    void requireNoOperands() const;
    /// `usage` is the option as the help shows it, such as "--box N".
    void require(const QString& usage) const;
    /// From -o or --output, one of which must be given.
    QString outputPath() const;

private:
    QStringList m_operands;
    QMap<QString, QString> m_options;
};

} // namespace wythoff
