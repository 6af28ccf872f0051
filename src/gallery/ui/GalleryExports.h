#pragma once

#include "common/widgets/Shell.h"
#include "gallery/model/Gallery.h"

class QAction;

namespace wythoff::gallery {

/// The gallery's pictures, each with a preview, and its worksheets.
class GalleryExports : public QObject {
    Q_OBJECT

public:
    GalleryExports(Gallery& gallery, Shell& shell, Page& page);

    QList<Page::FigureSource> figures();

    QAction* worksheet;

private:
    using Drawing = std::function<Figure(int width, const Look& look, bool hasMarks)>;

    /// These two hold the position as it is now.
    Drawing boardDrawing() const;
    Drawing thermographDrawing() const;
    void preview(const Drawing& draw, const QString& fileName, bool mayHaveMarks);
    void showWorksheet();

    Gallery& m_gallery;
    Shell& m_shell;
    Page& m_page;
};

} // namespace wythoff::gallery
