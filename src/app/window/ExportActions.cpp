#include "app/window/ExportActions.h"

#include "app/window/Printing.h"
#include "common/files/AtomicFile.h"
#include "common/text/InputError.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Dialogs.h"
#include "common/widgets/FileDialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QPrinter>

namespace wythoff {

ExportActions::ExportActions(Page& page, const Shell& shell, const Preferences& preferences, QMenu* menu,
                             QAction* pageForPupils)
    : QObject(&page), m_page(page), m_shell(shell), m_preferences(preferences), m_writing(page.activity())
{
    QMenu* exports = menu->addMenu(tr("&Export"));
    QMenu* copies = menu->addMenu(tr("&Copy as a picture"));
    QMenu* prints = menu->addMenu(tr("&Print"));
    for (const Page::FigureSource& source : page.parts().figures) {
        const auto add = [&](QMenu* to, const QString& text, const QKeySequence& key,
                             const std::function<void()>& run) {
            QAction* action =
                makeAction(&page, text, to->isEmpty() ? QList{key} : QList<QKeySequence>(), [source, run] {
                    if (!source.applies || source.applies())
                        run();
                });
            to->addAction(action);
            if (source.applies)
                connect(menu, &QMenu::aboutToShow, action,
                        [action, source] { action->setVisible(source.applies()); });
        };
        add(exports, source.name + u'…', QKeySequence("Ctrl+Shift+E"), [this, source] {
            if (source.exportWithOptions)
                source.exportWithOptions();
            else
                withFigure(source, false, [this, name = source.fileName](const Figure& figure) {
                    save(figure, name, Shell::Formats::Any);
                });
        });
        add(copies, source.name, QKeySequence("Ctrl+Shift+C"),
            [this, source] { withFigure(source, false, [this](const Figure& figure) { copy(figure); }); });
        add(prints, source.name + u'…', QKeySequence::Print,
            [this, source] { withFigure(source, true, [this](const Figure& figure) { print(figure); }); });
    }
    exports->addActions(page.parts().exportActions);
    exports->addAction(pageForPupils);
    menu->addActions(page.parts().fileActions);
}

void ExportActions::withFigure(const Page::FigureSource& source, bool onPaper,
                               const std::function<void(const Figure&)>& use)
{
    // A picture goes onto a white page, whatever the screen's theme.
    const Look look{onPaper ? Theme::print() : Theme::light(), m_preferences.look().textSize};
    source.make(look, [this, use, look, caption = m_shell.caption()](const Figure& figure) {
        attempt([&] { use(captioned(figure, caption, look)); });
    });
}

bool ExportActions::attempt(const std::function<void()>& output, const QString& failure)
{
    try {
        output();
        return true;
    } catch (const std::exception&) {
        showError(m_page.window(), failure, currentErrorText());
        return false;
    }
}

void ExportActions::confirmSaved(const QString& path)
{
    m_page.showMessage(tr("Saved %1.").arg(QFileInfo(path).fileName()));
}

void ExportActions::copy(const Figure& figure)
{
    attempt([&] {
        QApplication::clipboard()->setImage(toImage(figure));
        m_page.showMessage(tr("The picture is on the clipboard."));
    });
}

bool ExportActions::save(const Figure& figure, const QString& name, Shell::Formats formats)
{
    const QList<FileKind> kinds{{"PNG", "png"}, {"SVG", "svg"}, {"PDF", "pdf"}, {"TikZ", "tex"}};
    const QString path = askSavePath(m_page.window(), tr("Export"), name,
                                     formats == Shell::Formats::PdfOnly ? kinds.mid(2, 1) : kinds)
                             .path;
    return !path.isEmpty() && attempt([&] {
        saveFigure(figure, path);
        confirmSaved(path);
    });
}

void ExportActions::print(const Figure& figure)
{
    QPrinter printer(QPrinter::HighResolution);
    if (figure.paper) {
        printer.setPageSize(*figure.paper);
        printer.setFullPage(true);
    } else if (figure.size.width() > figure.size.height()) {
        printer.setPageOrientation(QPageLayout::Landscape);
    }
    const auto askAndPrint = [&] {
        if (!askHowToPrint(printer, figure.pages, m_page.window()))
            return;
        printAsChosen(figure, printer);
        if (!printer.outputFileName().isEmpty())
            confirmSaved(printer.outputFileName());
    };
    attempt(askAndPrint, tr("Nothing was printed."));
}

void ExportActions::exportData(const QString& name, const QList<FileKind>& kinds,
                               const Shell::DataWriter& write)
{
    const SaveChoice choice = askSavePath(m_page.window(), tr("Export"), name, kinds);
    if (choice.path.isEmpty())
        return;
    m_writing.start(
        tr("Writing the table"),
        [choice, write](Progress& progress) {
            writeAtomically(choice.path, [&](QIODevice& file) { write(file, choice.kind, progress); });
            return choice.path;
        },
        [this](const QString& path) { confirmSaved(path); });
}

} // namespace wythoff
