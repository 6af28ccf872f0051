#include "common/text/InputError.h"

#include "common/math/Progress.h"

#include <QCoreApplication>

namespace wythoff {

QString quoted(QStringView text)
{
    constexpr int longest = 40;
    QString shown = text.left(longest).toString();
    for (QChar& character : shown) {
        if (!character.isPrint())
            character = character.isSpace() ? QChar(u' ') : QChar(u'?');
    }
    return u'"' + shown + (text.size() > longest ? QStringLiteral("…\"") : QStringLiteral("\""));
}

QString outOfMemoryText()
{
    return QCoreApplication::translate("Error", "Memory ran out. Ask for a smaller range.");
}

QString currentErrorText()
{
    try {
        throw;
    } catch (const InputError& error) {
        return error.message();
    } catch (const OutOfMemory& error) {
        return QCoreApplication::translate("Error", "This needs about %1 MB of memory, which is more than is "
                                                    "available. Ask for a smaller range.")
            .arg(error.bytes / 1e6, 0, 'f', 0);
    } catch (const std::bad_alloc&) {
        return outOfMemoryText();
    } catch (const std::exception& error) {
        return QCoreApplication::translate("Error", "Internal error: %1")
            .arg(QString::fromUtf8(error.what()));
    }
}

} // namespace wythoff
