#include "gallery/ui/ValueRow.h"

#include "common/text/NumberText.h"
#include "common/widgets/Labels.h"
#include "gallery/boards/ValueSpelling.h"
#include "gallery/boards/ValueText.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QPushButton>
#include <QRegularExpression>

namespace wythoff::gallery {

ValueRow::ValueRow(const QString& notation)
{
    constexpr qsizetype shortest = 40;
    constexpr qsizetype longest = 20'000;
    QLabel* value = makeLabel({}, notation.size() < 16 ? "headline" : "title");
    value->setObjectName(QStringLiteral("value"));
    value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* unfold = new QPushButton(tr("Unfold"), this);
    const auto show = [=](qsizetype characters) {
        static const QRegularExpression lineEnd(QStringLiteral("(,|\\|+)"));
        const QString shown = ValueText::shown(notation, characters);
        value->setText(leftToRight(QString(shown).replace(lineEnd, "\\1\u200b")));
        unfold->setVisible(shown.contains(u'…') && characters < longest);
    };
    connect(unfold, &QPushButton::clicked, this,
            [show, characters = shortest]() mutable { show(characters *= 8); });
    auto* copy = new QPushButton(tr("Copy"));
    copy->setToolTip(tr("In the notation of CGSuite"));
    connect(copy, &QPushButton::clicked, this, [copy, notation] {
        QGuiApplication::clipboard()->setText(forCGSuite(notation));
        copy->setText(tr("Copied"));
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(value, 1);
    row->addWidget(unfold, 0, Qt::AlignTop);
    row->addWidget(copy, 0, Qt::AlignTop);
    show(shortest);
}

} // namespace wythoff::gallery
