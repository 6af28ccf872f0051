#include "classroom/ui/handout/HandoutDialog.h"

#include "common/files/AtomicFile.h"
#include "common/paint/TextFigure.h"
#include "common/text/InputError.h"
#include "common/text/PlainText.h"
#include "common/widgets/Dialogs.h"
#include "common/widgets/FileDialogs.h"
#include "common/widgets/Labels.h"
#include "ui_HandoutDialog.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QPainter>
#include <QRegularExpression>
#include <QScreen>
#include <QTimer>
#include <QUrl>

namespace wythoff {

namespace {

/// The step as the page first shows it: its board, or else its chart or table.
Figure previewOf(const PageStep& page)
{
    const PageView& view = page.views.first();
    const std::optional<PagePicture>& picture = view.board ? view.board : view.chart;
    const Look look = pageLook(Theme::light());
    if (!picture && view.table.isEmpty())
        return {{}, {1, 1}, {}, 0};
    const Figure table = picture ? Figure() : tableFigure(view.table, pageBoardSide - 20, look);
    const QSizeF size = picture ? picture->size : table.size + QSizeF(20, 0);
    return {{}, size, [=](QPainter& painter, int) {
                painter.setClipRect(QRectF({}, size));
                painter.fillRect(QRectF({}, size), look.theme.surface);
                if (!picture)
                    return table.paint(painter, 0);
                for (const Painting& part : {picture->paint, page.pieces}) {
                    if (part)
                        part(painter, look.theme);
                }
            }};
}

/// The title's words, which every system allows in a file's name.
QString fileNameFor(const QString& title)
{
    static const QRegularExpression betweenWords(QStringLiteral(R"([^\p{L}\p{M}\p{N}]+)"));
    const QString name = title.left(60).split(betweenWords, Qt::SkipEmptyParts).join(u'-');
    return name.isEmpty() ? QStringLiteral("page") : name;
}

} // namespace

HandoutDialog::HandoutDialog(QList<Source> sources, HandoutWings wings, const QTemporaryDir& trials,
                             Shell& shell, QWidget* parent)
    : QDialog(parent), m_sources(std::move(sources)), m_wings(std::move(wings)),
      m_form(std::make_unique<Ui::HandoutDialog>())
{
    Ui::HandoutDialog& form = *m_form;
    form.setupUi(this);
    form.preview->setShowsWhole(true);
    QSizePolicy keepsItsRoom = form.preview->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    form.preview->setSizePolicy(keepsItsRoom);
    form.steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    form.caption->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    form.caption->setFixedHeight(4 * fontMetrics().lineSpacing());
    for (const Source& source : std::as_const(m_sources))
        form.source->addItem(source.name);
    connect(form.source, &QComboBox::currentIndexChanged, this, &HandoutDialog::make);
    connect(form.steps, &QListWidget::currentRowChanged, this, &HandoutDialog::showStep);
    connect(&m_making, &Job::changed, this,
            [this] { m_form->progress->setValue(qRound(100 * m_making.fraction())); });
    connect(&m_making, &Job::failed, this, [this](const QString& cause) {
        m_form->progress->hide();
        showText(m_form->remark, cause);
    });
    connect(form.tryIt, &QPushButton::clicked, this, [this, path = trials.filePath("page.html")] {
        if (saveTo(path) && !QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
            showText(m_form->remark,
                     tr("No web browser could be started. Save the page, and open it yourself."));
    });
    connect(form.save, &QPushButton::clicked, this, [this, &shell] {
        const QString name = fileNameFor(m_sources.at(m_form->source->currentIndex()).lesson.title);
        const QString path = askSavePath(this, windowTitle(), name, {{"HTML", "html"}}).path;
        if (path.isEmpty() || !saveTo(path))
            return;
        shell.showMessage(tr("Saved %1.").arg(QFileInfo(path).fileName()));
        accept();
    });
    connect(form.closeButton, &QPushButton::clicked, this, &QDialog::reject);
    resize((QSize(52, 38) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));
    make();
}

HandoutDialog::~HandoutDialog() = default;

void HandoutDialog::make()
{
    m_handout.reset();
    showSteps();
    m_making.start(
        windowTitle(),
        [lesson = m_sources.at(m_form->source->currentIndex()).lesson, wings = m_wings](Progress& progress) {
            return std::make_shared<Handout>(lesson, wings, progress);
        },
        [this](std::shared_ptr<Handout> handout) {
            m_handout = std::move(handout);
            drawCharts();
        });
}

// One at a time, so that the window stays alive.
void HandoutDialog::drawCharts()
{
    if (m_handout && m_handout->drawNextChart())
        QTimer::singleShot(0, this, &HandoutDialog::drawCharts);
    else
        showSteps();
}

void HandoutDialog::showSteps()
{
    static const QRegularExpression lineBreaks(QStringLiteral("\n+"));
    m_form->steps->clear();
    for (const Handout::Step& step : m_handout ? m_handout->steps() : QList<Handout::Step>()) {
        const QString caption = withPlainBreaks(step.caption.left(200)).replace(lineBreaks, " · ");
        m_form->steps->addItem(QStringLiteral("%1. %2").arg(
            QString::number(m_form->steps->count() + 1),
            step.isPictureOnly ? tr("(only a picture) %1").arg(caption) : caption));
    }
    m_form->steps->setCurrentRow(0);
    m_form->steps->setVisible(m_form->steps->count() != 1);
    showText(m_form->remark, m_handout ? m_handout->remark() : QString());
    m_form->progress->setVisible(!m_handout);
    m_form->tryIt->setEnabled(m_handout != nullptr);
    m_form->save->setEnabled(m_handout != nullptr);
}

void HandoutDialog::showStep(int index)
{
    const Handout::Step* step = m_handout && index >= 0 ? &m_handout->steps().at(index) : nullptr;
    m_form->caption->setText(step != nullptr ? captionToShow(step->caption.left(600)).replace("\n\n", "\n")
                                             : QString());
    m_form->preview->setFigure(step != nullptr ? previewOf(step->page) : Figure{{}, {1, 1}, {}, 0});
    m_form->preview->setVisible(m_form->preview->figure().pages > 0);
}

bool HandoutDialog::saveTo(const QString& path)
{
    try {
        writeAtomically(path, m_handout->html());
        return true;
    } catch (const InputError& error) {
        showError(this, tr("Nothing was exported."), error.message());
        return false;
    }
}

} // namespace wythoff
