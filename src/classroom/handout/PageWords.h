#pragma once

#include <QCoreApplication>
#include <QJsonObject>

namespace wythoff {

struct PageWords {
    Q_DECLARE_TR_FUNCTIONS(PageWords)

public:
    /// All that the page's script says, in the current language, by the names that it uses.
    static QJsonObject forScript();
};

} // namespace wythoff
