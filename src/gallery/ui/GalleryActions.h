#pragma once

#include "classroom/ui/LessonActions.h"
#include "gallery/model/Gallery.h"

#include <QMenu>

namespace wythoff::gallery {

/// The gallery's menus. Each action keeps its own state current.
class GalleryActions : public QObject {
    Q_OBJECT

public:
    GalleryActions(Gallery& gallery, Shell& shell, const LessonActions& shared, QWidget* page);

    QList<QMenu*> menus;
    QAction* moreGames = nullptr;
    QAction* toQueen = nullptr;
    QAction* newGame = nullptr;
    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* hint = nullptr;
    QAction* edit = nullptr;
    QAction* showWhy = nullptr;
    QAction* draw = nullptr;
    QAction* erase = nullptr;
    /// By the index of the panel.
    QList<QAction*> panels;

private:
    void addGameMenu(Shell& shell, const LessonActions& shared, QWidget* page);
    void addViewMenu(Shell& shell, const LessonActions& shared, QWidget* page);
    void copyPosition();
    void pastePosition();
    void showFindings(QWidget* page);
    void refresh();

    Gallery& m_gallery;
    QAction* m_playAgain = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_paste = nullptr;
    QAction* m_findings = nullptr;
    QAction* m_finishMove = nullptr;
};

} // namespace wythoff::gallery
