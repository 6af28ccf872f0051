#pragma once

#include "common/files/OpenDocument.h"
#include "common/jobs/Activity.h"
#include "common/math/Progress.h"
#include "common/paint/Figure.h"

#include <QWidget>

class QMenu;

namespace wythoff {

/// One game's part of the window. The shell puts it in a stack, and opens, saves, exports, prints and
/// presents for it. Its window title is the window's, and its focus proxy gets the keyboard.
class Page : public QWidget {
    Q_OBJECT

public:
    struct FigureSource {
        QString name;
        QString fileName;
        /// Calls back once the figure is ready, or says why there is none.
        std::function<void(const Look& look, const std::function<void(const Figure&)>& use)> make;
        /// Where it is set, Export calls this in place of saving the figure as it is.
        std::function<void()> exportWithOptions = {};
    };

    struct Parts {
        /// Between File and Help. Their actions must also be the page's, so that their keys work on it alone.
        QList<QMenu*> menus;
        /// Save takes the last that is edited or has a file, else the first.
        QList<OpenDocument*> documents;
        /// The first has the shortcuts.
        QList<FigureSource> figures;
        /// More entries for File › Export, and for File itself.
        QList<QAction*> exportActions = {};
        QList<QAction*> fileActions = {};
        /// Hidden while presenting.
        QList<QWidget*> chrome = {};
        /// HTML: how to play, and the keys that are no action's.
        QString rulesHelp = {};
        QString keysHelp = {};
        QList<QAction*> helpActions = {};
        /// A window for the teacher alone. Where there are two screens, it shows on the other while
        /// presenting.
        QWidget* notes = nullptr;
    };

    /// Shows what was read. False if the user would rather keep what is open.
    using ApplyFile = std::function<bool()>;
    /// Runs off the GUI thread. Throws InputError.
    using Reader = std::function<ApplyFile(Progress&)>;

    /// Room for its sentences to wrap in, which layouts do not ask for. It grows with the type.
    QSize minimumSizeHint() const override;

    virtual const Parts& parts() const = 0;
    virtual Activity& activity() = 0;
    /// Empty if the file is not for this page.
    virtual Reader readerFor(const QString& path) = 0;
    /// Plain text to go below its figures.
    virtual QString caption() const { return {}; }
    /// HTML. By default that of its parts.
    virtual QString rulesHelp() const { return parts().rulesHelp; }
    /// Whether its notes have anything to say now.
    virtual bool hasNotes() const { return false; }
    virtual void showMessage(const QString& text) = 0;
    /// Escape was pressed. Presenting ends after this.
    virtual void escape() {}
    virtual void storeLayout() {}
    /// Another page has led here, by this one's object name.
    virtual void onNavigatedTo() {}
    /// Whether it is the page that the window shows.
    virtual void setInFront(bool /*inFront*/) {}
};

} // namespace wythoff
