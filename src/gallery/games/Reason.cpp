#include "gallery/games/Reason.h"

#include "common/text/NumberText.h"

#include <algorithm>

namespace wythoff::gallery {

void Reason::addInBinary(const std::vector<BigInt>& numbers)
{
    constexpr int mostColumns = 12;
    BigInt sum = 0;
    int bits = 1;
    for (const BigInt& number : numbers) {
        sum ^= number;
        bits = std::max(bits, bitCount(number));
    }
    // Of long numbers, the columns around the sum's first 1 matter most.
    const int top = std::clamp(bitCount(sum) + 2, std::min(bits, mostColumns), bits);
    const int bottom = std::max(0, top - mostColumns);
    const auto row = [&](const QString& name, const auto& cell) {
        QStringList cells{name};
        if (top < bits)
            cells << QStringLiteral("…");
        for (int bit = top - 1; bit >= bottom; --bit)
            cells << cell(bit);
        return bottom > 0 ? cells << QStringLiteral("…") : cells;
    };
    const auto digits = [&](const QString& name, const BigInt& number) {
        return row(name, [&](int bit) { return QString::number(mpz_tstbit(number.get_mpz_t(), bit)); });
    };
    endsInSum = true;
    if (top <= 8)
        table << row({}, [](int bit) { return QString::number(1 << bit); });
    for (const BigInt& number : numbers)
        table << digits(shortDigits(number) + " =", number);
    table << digits(QCoreApplication::translate("Reason", "sum"), sum);
}

} // namespace wythoff::gallery
