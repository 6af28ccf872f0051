#pragma once

#include <QTranslator>

#include <vector>

namespace wythoff {

struct Language {
    QString code;
    /// In the language itself.
    QString name;
};

/// English first.
const std::vector<Language>& languages();
/// The code of the first of the system's languages that the program has, else "en".
QString systemLanguage();
/// Takes spellings such as "es_MX" or "zh-cn". Throws InputError for a language that the program lacks.
QString languageCode(const QString& name);

/// The translations in force, for as long as this lives.
class Translation {
public:
    void use(const QString& code);

private:
    QTranslator m_program;
    QTranslator m_qt;
};

} // namespace wythoff
