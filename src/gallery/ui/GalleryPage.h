#pragma once

#include "classroom/ui/LessonActions.h"
#include "common/widgets/Page.h"
#include "common/widgets/Preferences.h"
#include "common/widgets/Shell.h"
#include "gallery/model/Gallery.h"

class QHBoxLayout;

namespace wythoff::gallery {

class BoardView;
class GalleryActions;
class Panels;

/// The games beside Wythoff's: their tiles, or one of them. It only assembles.
class GalleryPage : public Page {
    Q_OBJECT

public:
    GalleryPage(Gallery& gallery, Preferences& preferences, Shell& shell, const LessonActions& lessons);

    const Parts& parts() const override { return m_parts; }
    Activity& activity() override { return m_gallery.play().activity(); }
    Figure pictureOf(const JsonField& json, const QSizeF& size, const Look& look,
                     Progress& progress) const override;
    QString rulesHelp() const override;
    void showMessage(const QString& text) override { m_gallery.entry().say(text); }
    void escape() override;
    void onNavigatedTo() override { m_gallery.setShowsTiles(true); }

private:
    ApplyFile readGameFile(const JsonField& json, const DocumentFile& file, Progress& progress);
    QWidget* makeToolbar(QAction* hideAnswers, QAction* present);
    QWidget* makeStepTools();
    QWidget* makeTable();
    void showPanes();

    Gallery& m_gallery;
    const Preferences& m_preferences;
    Parts m_parts;
    GalleryActions* m_actions;
    BoardView* m_board;
    Panels* m_panels;
    QWidget* m_setupCard;
    QWidget* m_moveBar;
    QWidget* m_tiles;
    QWidget* m_table = nullptr;
    QHBoxLayout* m_columns = nullptr;
};

} // namespace wythoff::gallery
