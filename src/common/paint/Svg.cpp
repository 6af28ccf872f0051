#include "common/paint/Svg.h"

#include "common/text/NumberText.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <algorithm>

namespace wythoff {

namespace {

/// Qt writes each run of one direction as its own element, but not which direction that is.
bool readsRightToLeft(const QString& run)
{
    static const QRegularExpression entity(QStringLiteral("&\\w+;"));
    const QString plain = QString(run).remove(entity);
    const bool isPunctuation =
        std::none_of(plain.begin(), plain.end(), [](QChar each) { return each.isLetterOrNumber(); });
    return isPunctuation ? isRightToLeftLanguage() : plain.isRightToLeft();
}

QString withDirections(const QString& svg)
{
    static const QRegularExpression run(QStringLiteral("(?<=>)[^<>]+(?=</text>)"));
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : run.globalMatch(svg)) {
        if (!readsRightToLeft(match.captured()))
            continue;
        // The mark before the closing one keeps a last space inside the run.
        result += svg.mid(done, match.capturedStart() - done) + QChar(0x202b) + match.captured() +
                  QChar(0x200f) + QChar(0x202c);
        done = match.capturedEnd();
    }
    return result + svg.mid(done);
}

} // namespace

QByteArray toSvg(const Figure& figure)
{
    const QString titleMark = QStringLiteral("title-goes-here");
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(figure.size.toSize());
    generator.setViewBox(QRectF({}, figure.size));
    generator.setTitle(titleMark); // Qt 6.4 would write the title unescaped, and later versions escape it.
    QPainter painter(&generator);
    figure.paint(painter, 0);
    painter.end();
    // The system's name for its usual font means nothing on another machine.
    return withDirections(QString::fromUtf8(buffer.data()))
        .replace("font-family=\"" + QFont().family() + '"', "font-family=\"sans-serif\"")
        .replace("<title>" + titleMark, "<title>" + figure.title.toHtmlEscaped())
        .toUtf8();
}

} // namespace wythoff
