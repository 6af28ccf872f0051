#pragma once

#include <QString>
#include <random>

/// A few characters replaced or put in.
inline QString mutated(QString text, std::mt19937& random)
{
    const QString alphabet = "0123456789 ,;:.^*+-/=()[]\"\teE#x۵３\u00a0";
    for (int edits = 1 + static_cast<int>(random() % 4); edits > 0; --edits)
        text.replace(static_cast<qsizetype>(random() % (text.size() + 1)),
                     static_cast<qsizetype>(random() % 2),
                     alphabet[static_cast<qsizetype>(random() % alphabet.size())]);
    return text;
}
