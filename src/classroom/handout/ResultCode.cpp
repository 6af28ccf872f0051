#include "classroom/handout/ResultCode.h"

#include "classroom/lesson/LessonJson.h"
#include "common/text/InputError.h"
#include "common/text/NumberReader.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace wythoff {

namespace {

/// No two look alike, and without vowels they spell no word.
constexpr QStringView codeAlphabet = u"23456789CDFHJKMNPRTVWXY";
constexpr int codeBase = 23;
constexpr QChar codeVersion = u'C';
constexpr int fingerprintLength = 4;
constexpr int checkLength = 3;
/// A prime, so one wrong character, or two neighbours swapped, always changes the remainder.
constexpr int checkModulus = 12163;
constexpr int resultKinds = 5;

BigInt valueOfCode(QStringView characters)
{
    BigInt value = 0;
    for (const QChar character : characters)
        value = value * codeBase + static_cast<int>(codeAlphabet.indexOf(character));
    return value;
}

/// The index of the first character that no code has, or −1.
qsizetype strangerIn(const QString& code)
{
    static const QRegularExpression stranger("[^" + codeAlphabet.toString() + ']');
    return code.indexOf(stranger);
}

} // namespace

ResultCode::ResultCode(const Lesson& lesson, const HandoutWings& wings) : m_prefix(codeVersion)
{
    QCryptographicHash tasks(QCryptographicHash::Sha256);
    BigInt combinations = 1;
    for (int index = 0; index < std::ssize(lesson.steps); ++index) {
        const LessonStep& step = lesson.steps[index];
        if (step.task == Task::None)
            continue;
        m_steps << index;
        combinations *= resultKinds;
        const QString reply = step.task == Task::TypeNumber ? step.number
                              : step.task == Task::Choose   ? QString::number(step.rightChoice + 1)
                                                            : QString();
        tasks.addData(QStringList{taskName(step.task), step.page,
                                  wings[step.page].positionOf(step, JsonField(step.scene)), reply + u'\n'}
                          .join(u'\t')
                          .toUtf8());
    }
    for (const char byte : tasks.result().first(fingerprintLength))
        m_prefix += codeAlphabet[static_cast<unsigned char>(byte) % codeBase];
    for (BigInt room = 1; room < combinations; room *= codeBase)
        ++m_resultLength;
}

qsizetype ResultCode::length() const
{
    return m_prefix.size() + m_resultLength + checkLength;
}

QString ResultCode::plain(const QString& typed)
{
    static const QRegularExpression gap(QStringLiteral("[\\s\\p{Z}\\p{Pd}]"));
    return plainCharacters(typed).normalized(QString::NormalizationForm_KC).toUpper().remove(gap);
}

bool ResultCode::passesCheck(const QString& typed)
{
    constexpr int longestCode = 200;
    const QString code = plain(typed);
    return code.size() > 1 + fingerprintLength + checkLength && code.size() <= longestCode &&
           strangerIn(code) < 0 &&
           valueOfCode(code.chopped(checkLength)) % checkModulus == valueOfCode(code.last(checkLength));
}

QList<StepResult> ResultCode::read(const QString& typed) const
{
    const QString code = plain(typed);
    if (code.isEmpty())
        throw InputError(tr("There is no code."));
    if (const qsizetype stranger = strangerIn(code); stranger >= 0)
        throw InputError(
            tr("%1 is no code, as no code has the character %2.")
                .arg(quoted(typed), quoted(code.mid(stranger, code[stranger].isSurrogate() ? 2 : 1))));
    if (!passesCheck(code) && code.size() != length())
        throw InputError(tr("%1 is mistyped: its length is %2, and that of this lesson’s codes is %3.")
                             .arg(quoted(typed), QString::number(code.size()), QString::number(length())));
    if (!passesCheck(code))
        throw InputError(tr("%1 is mistyped: a character is wrong.").arg(quoted(typed)));
    if (!code.startsWith(codeVersion))
        throw InputError(tr("%1 was made by a newer version of the program.").arg(quoted(typed)));
    if (!code.startsWith(m_prefix) || code.size() != length())
        throw InputError(tr("%1 belongs to another lesson, or to this one before its tasks were changed.")
                             .arg(quoted(typed)));

    QList<StepResult> results(m_steps.size());
    BigInt value = valueOfCode(code.sliced(m_prefix.size(), m_resultLength));
    for (auto result = results.rbegin(); result != results.rend(); ++result, value /= resultKinds)
        *result = static_cast<StepResult>(floorMod(value, resultKinds));
    return results;
}

QJsonObject ResultCode::toJson() const
{
    return {{"alphabet", codeAlphabet.toString()}, {"prefix", m_prefix},
            {"resultLength", m_resultLength},      {"resultKinds", resultKinds},
            {"checkLength", checkLength},          {"checkModulus", checkModulus}};
}

} // namespace wythoff
