#pragma once

#include "common/widgets/Page.h"

#include <QIcon>

class QAction;
class QIODevice;

namespace wythoff {

/// What a page may ask of the window that holds it. Each call shows its own dialogs and errors.
class Shell {
public:
    /// Runs off the GUI thread. `kind` is the index of the chosen FileKind.
    using DataWriter = std::function<void(QIODevice& file, qsizetype kind, Progress& progress)>;

    enum class Formats { Any, PdfOnly };

    virtual ~Shell() = default;

    /// For the page to place in its menus and toolbar.
    virtual QAction* presentAction() const = 0;
    virtual QList<QAction*> settingsActions() const = 0;

    /// By its object name.
    virtual void showPageNamed(const QString& name) = 0;

    virtual void showMessage(const QString& text) = 0;
    /// Of the open lesson's step: plain text to go below figures.
    virtual QString caption() const = 0;
    /// By its object name.
    virtual const Page& pageNamed(const QString& name) const = 0;
    /// A thumbnail of a scene of that page. Blank if there is nothing to draw.
    virtual QIcon iconOf(const QString& page, const QJsonObject& scene, const QSize& size) const = 0;

    virtual void save(OpenDocument& document, bool askName) = 0;
    /// Asks what to do with unsaved edits. False if the user wants to keep working on them.
    virtual bool mayDrop(OpenDocument& document) = 0;

    /// While presenting on two screens: the class's view and the notes change places.
    virtual void swapScreens() = 0;
    /// False if nothing was saved.
    virtual bool exportFigure(const Figure& figure, const QString& name, Formats formats) = 0;
    virtual void print(const Figure& figure) = 0;
    virtual void exportData(const QString& name, const QList<FileKind>& kinds, const DataWriter& write) = 0;
};

} // namespace wythoff
