#include "gallery/ui/GalleryExports.h"

#include "classroom/ui/WorksheetDialog.h"
#include "common/text/InputError.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Dialogs.h"
#include "common/widgets/FigurePreview.h"
#include "common/widgets/Labels.h"
#include "gallery/print/Worksheet.h"
#include "gallery/render/BoardPicture.h"
#include "gallery/render/ThermographPlot.h"
#include "ui_PictureDialog.h"

#include <QScreen>

namespace wythoff::gallery {

GalleryExports::GalleryExports(Gallery& gallery, Shell& shell, Page& page)
    : QObject(&page), worksheet(makeAction(&page, tr("&Worksheet…"), {}, [this] { showWorksheet(); })),
      m_gallery(gallery), m_shell(shell), m_page(page)
{
    const auto refresh = [this] {
        worksheet->setEnabled(m_gallery.showsGame() && hasWorksheets(m_gallery.play().game()));
    };
    gallery.onChange(Model::anyChange, this, refresh);
    refresh();
}

QList<Page::FigureSource> GalleryExports::figures()
{
    const auto sourceOf = [this](const QString& name, const QString& fileName,
                                 Drawing (GalleryExports::*drawing)() const,
                                 const std::function<bool()>& applies) {
        return Page::FigureSource{
            name, fileName,
            [=, this](const Look& look, const auto& use) {
                use((this->*drawing)()(Figure::usualSide, look, false));
            },
            [=, this] {
                const BoardScene scene = m_gallery.entry().scene();
                preview((this->*drawing)(), fileName,
                        drawing == &GalleryExports::boardDrawing &&
                            (!scene.overlay.tints.empty() || scene.overlay.centre || !scene.hint.empty()));
            },
            applies};
    };
    return {sourceOf(tr("Board"), "board", &GalleryExports::boardDrawing, {}),
            sourceOf(tr("Thermograph"), "thermograph", &GalleryExports::thermographDrawing,
                     [this] { return m_gallery.play().analysis().appraisal.has_value(); })};
}

GalleryExports::Drawing GalleryExports::boardDrawing() const
{
    const Setup& setup = m_gallery.setup();
    BoardScene shown = setup.isOpen() ? BoardScene::of(setup.board()) : m_gallery.entry().scene();
    shown.openSpots.clear();
    shown.draft.clear();
    return [shown, title = m_gallery.play().game().info().title](int width, const Look& look, bool hasMarks) {
        BoardScene scene = shown;
        scene.overlay = hasMarks ? scene.overlay : Overlay();
        scene.hint = hasMarks ? scene.hint : Move();
        return boardFigure(title, scene, width, look);
    };
}

GalleryExports::Drawing GalleryExports::thermographDrawing() const
{
    return [graph = m_gallery.play().analysis().appraisal.value().thermograph](int width, const Look& look,
                                                                               bool) {
        return thermographFigure(graph, QSizeF(width, std::round(width * 5 / 6.0)), look);
    };
}

void GalleryExports::preview(const Drawing& draw, const QString& fileName, bool mayHaveMarks)
{
    auto* dialog = new QDialog(&m_page);
    Ui::PictureDialog form;
    form.setupUi(dialog);
    auto* picture = new FigurePreview;
    picture->setShowsWhole(true);
    picture->setAccessibleName(tr("Preview"));
    form.previewSlot->addWidget(picture);
    setUpSpinBox(form.width, Figure::leastSide, Figure::mostSide);
    form.width->setSingleStep(20);
    form.width->setValue(Figure::usualSide);
    form.marks->setVisible(mayHaveMarks);
    const QString caption = m_shell.caption();
    form.caption->setVisible(!caption.isEmpty());
    form.caption->setChecked(!caption.isEmpty());
    const auto refresh = [=] {
        const Look look = Look::ofPicture(form.colours->currentIndex(), form.width->value());
        try {
            picture->setFigure(captioned(draw(form.width->value(), look, form.marks->isChecked()),
                                         form.caption->isChecked() ? caption : QString(), look));
            showText(form.error, {});
        } catch (const InputError& error) {
            showText(form.error, error.message());
        }
        form.save->setEnabled(form.error->isHidden());
    };
    connect(form.width, &QSpinBox::valueChanged, dialog, refresh);
    connect(form.colours, &QComboBox::currentIndexChanged, dialog, refresh);
    for (const QCheckBox* box : {form.marks, form.caption})
        connect(box, &QCheckBox::toggled, dialog, refresh);
    connect(form.closeButton, &QPushButton::clicked, dialog, &QDialog::reject);
    connect(form.save, &QPushButton::clicked, dialog, [=, this] {
        form.width->interpretText();
        if (m_shell.exportFigure(picture->figure(), fileName, Shell::Formats::Any))
            dialog->accept();
    });
    dialog->resize(
        (QSize(52, 28) * dialog->fontMetrics().height()).boundedTo(dialog->screen()->availableSize() * 0.9));
    refresh();
    openOnce(dialog);
}

void GalleryExports::showWorksheet()
{
    const GamePtr game = m_gallery.play().record().saved().game;
    const auto make = [game](const WorksheetOptions& options, Progress& progress) {
        return worksheetFigure(game, options, progress);
    };
    openOnce(new WorksheetDialog({game->info().title, make, {tr("1: easy"), tr("2: medium"), tr("3: hard")}},
                                 m_page.activity(), m_shell, &m_page));
}

} // namespace wythoff::gallery
