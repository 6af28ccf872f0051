#include "common/text/Languages.h"

#include "common/text/InputError.h"

#include <QCoreApplication>
#include <QLocale>

namespace wythoff {
namespace {

QString matchingLanguage(QString name)
{
    name = name.replace(u'-', u'_').section(u'_', 0, 0).toLower();
    for (const Language& language : languages()) {
        if (language.code.section(u'_', 0, 0) == name)
            return language.code;
    }
    return {};
}

} // namespace

const std::vector<Language>& languages()
{
    static const std::vector<Language> all{
        {"en", "English"}, {"es", "Español"}, {"zh_CN", "简体中文"}, {"fa", "فارسی"}};
    return all;
}

QString systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (QString code = matchingLanguage(name); !code.isEmpty())
            return code;
    }
    return languages().front().code;
}

QString languageCode(const QString& name)
{
    QString code = matchingLanguage(name);
    if (!code.isEmpty())
        return code;
    QStringList codes;
    for (const Language& language : languages())
        codes << language.code;
    throw InputError(QCoreApplication::translate("Error", "Unknown language %1. The languages are: %2.")
                         .arg(quoted(name), codes.join(", ")));
}

void Translation::use(const QString& code)
{
    const QLocale locale(code);
    QLocale::setDefault(locale);
    QCoreApplication::removeTranslator(&m_program);
    QCoreApplication::removeTranslator(&m_qt);
    if (m_qt.load(locale, "qtbase", "_", ":/translations"))
        QCoreApplication::installTranslator(&m_qt);
    if (m_program.load(locale, "wythoff", "_", ":/translations")) // English too, for its plurals.
        QCoreApplication::installTranslator(&m_program);
}

} // namespace wythoff
