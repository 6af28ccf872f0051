#pragma once

#include "common/files/OpenDocument.h"
#include "common/jobs/Activity.h"
#include "common/math/Progress.h"
#include "common/paint/Figure.h"

#include <QWidget>

class QMenu;

namespace wythoff {

/// One game's part of the window. The shell puts it in a stack, and opens, saves, exports, prints and
/// presents for it. Its object name is its board's page, and its focus proxy gets the keyboard.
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
        /// Where it is set, the menus list the figure only while this holds.
        std::function<bool()> applies = {};
    };

    /// Shows what was read. False if the user would rather keep what is open.
    using ApplyFile = std::function<bool()>;
    // These run off the GUI thread, and throw InputError.
    using Reader = std::function<ApplyFile(Progress&)>;
    using DocumentReader = std::function<ApplyFile(const JsonField&, const DocumentFile&, Progress&)>;

    struct Parts {
        /// Between File and Class. Their actions must also be the page's, so that their keys work on it
        /// alone.
        QList<QMenu*> menus;
        OpenDocument* game = nullptr;
        /// The `format` of its game's files, and what reads one.
        QString format = {};
        DocumentReader reader = {};
        /// The first has the shortcuts.
        QList<FigureSource> figures = {};
        /// More entries for File › Export, and for File itself.
        QList<QAction*> exportActions = {};
        QList<QAction*> fileActions = {};
        /// More entries for the Class menu.
        QList<QAction*> classActions = {};
        // Above and below the page, but not while presenting; and in the step bar.
        QWidget* toolbar = nullptr;
        QWidget* statusBar = nullptr;
        QWidget* stepTools = nullptr;
        /// HTML: how to play, and the keys that are no action's.
        QString rulesHelp = {};
        QString keysHelp = {};
        QList<QAction*> helpActions = {};
    };

    virtual const Parts& parts() const = 0;
    virtual Activity& activity() = 0;
    /// For a file that is no game or lesson. Empty if it takes none.
    virtual Reader listReader(const QString& /*path*/) { return {}; }
    /// Of a scene of its board. A thumbnail has no answer in it, and needs no solving. Any other is for
    /// paper, and may be taller than the size. Any thread may call it. Throws InputError.
    virtual Figure pictureOf(const JsonField& scene, const QSizeF& size, const Look& look,
                             Progress& progress) const = 0;
    /// HTML. By default that of its parts.
    virtual QString rulesHelp() const { return parts().rulesHelp; }
    virtual void showMessage(const QString& text) = 0;
    /// Escape was pressed. Presenting ends after this.
    virtual void escape() {}
    virtual void storeLayout() {}
    /// Another page has led here, by this one's object name.
    virtual void onNavigatedTo() {}
};

} // namespace wythoff
