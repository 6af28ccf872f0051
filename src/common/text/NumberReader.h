#pragma once

#include "common/math/BigInt.h"

#include <QCoreApplication>

namespace wythoff {

/// Reads numbers and pairs of them as people type them and as spreadsheets save them.
/// Serves arguments, files and the window's fields alike. Refusals are InputErrors.
class NumberReader {
    Q_DECLARE_TR_FUNCTIONS(NumberReader)

public:
    explicit NumberReader(int mostDigits) : m_mostDigits(mostDigits) {}

    /// Digits in any script, or an expression such as 10^100 or 3*10^50+1.
    BigInt number(const QString& text) const;
    NumberPair pair(const QString& text) const;

    /// Whether a line of a file is blank, has only empty cells, or is a comment.
    static bool isBlank(const QString& line);
    /// Whether a line could be a title or a header. A number in E notation is no word.
    static bool hasWords(const QString& line);

private:
    BigInt expression(const QString& text) const;
    BigInt power(QStringView text, const QString& whole) const;
    BigInt literal(QStringView text, const QString& whole) const;
    [[noreturn]] void refuseSize(const QString& text) const;

    int m_mostDigits;
};

/// Digits and punctuation of other scripts as ASCII, without invisible marks.
QString plainCharacters(const QString& text);

} // namespace wythoff
