#include "classroom/handout/PageFrame.h"

#include "classroom/handout/PageWords.h"
#include "common/files/FileReading.h"
#include "common/text/NumberText.h"
#include "common/text/PlainText.h"

#include <QCryptographicHash>
#include <QLocale>

namespace wythoff {

namespace {

/// A browser reads every line end as a newline before it checks a hash.
QString pageResource(const QString& name)
{
    return QString::fromUtf8(readDocumentFile(":/handout/" + name)).remove(u'\r');
}

QString hashOf(const QString& text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toBase64();
}

QString themeVariables(const Theme& theme)
{
    const QList<std::pair<const char*, QColor>> colours{
        {"window", theme.window},      {"surface", theme.surface}, {"border", theme.border},
        {"text", theme.text},          {"muted", theme.mutedText}, {"accent", theme.accent},
        {"on-accent", theme.onAccent}, {"right", theme.success()}, {"wrong", theme.warning},
        {"side-0", theme.side(0)},     {"side-1", theme.side(1)},  {"guess", theme.second}};
    QString css;
    for (const auto& colour : colours)
        css += QStringLiteral("--%1:%2;").arg(colour.first, colour.second.name());
    return ":root{" + css + u'}';
}

} // namespace

QString pageText(const QString& text)
{
    return captionToShow(text).toHtmlEscaped();
}

QByteArray framedPage(const QString& title, const QString& sections, const ShapeBook& book, QByteArray data)
{
    const QString style = themeVariables(Theme::light()) + "@media screen and (prefers-color-scheme:dark){" +
                          themeVariables(Theme::dark()) + "}\n" + pageResource("page.css") +
                          book.styleSheet();
    QString script = QStringLiteral("'use strict';\n");
    for (const char* name : {"page", "number", "code", "spots", "step", "tasks", "game", "play", "lesson"})
        script += pageResource(QString(name) + ".js");
    // No text may end the element that holds the data.
    const QString inertData = QString::fromUtf8(data.replace('<', "\\u003c"));
    return pageResource("page.html")
        .arg(QLocale().bcp47Name(), isRightToLeftLanguage() ? "rtl" : "ltr", hashOf(style), hashOf(script),
             pageText(title), style, hashOf(inertData + sections), book.definitions(),
             PageWords::tr("To play, open this page in a web browser. On an iPad, open it from your school’s "
                           "site, and not as a file.")
                 .toHtmlEscaped(),
             sections, inertData, script)
        .toUtf8();
}

} // namespace wythoff
