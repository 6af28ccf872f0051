#pragma once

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
    GalleryPage(Gallery& gallery, Preferences& preferences, Shell& shell);

    const Parts& parts() const override { return m_parts; }
    Activity& activity() override { return m_gallery.play().activity(); }
    Reader readerFor(const QString& path) override;
    QString caption() const override;
    QString rulesHelp() const override;
    void showMessage(const QString& text) override { m_gallery.entry().say(text); }
    void escape() override;
    void onNavigatedTo() override { m_gallery.setShowsTiles(true); }
    void setInFront(bool inFront) override { m_gallery.setInFront(inFront); }

private:
    void drawThermograph(const Look& look, const std::function<void(const Figure&)>& use);
    QWidget* makeToolbar();
    QWidget* makeTable();
    void announceWinners(QWidget* over);
    void showPanes();

    Gallery& m_gallery;
    const Preferences& m_preferences;
    Parts m_parts;
    GalleryActions* m_actions;
    BoardView* m_board;
    Panels* m_panels;
    QWidget* m_setupCard;
    QWidget* m_moveBar;
    QWidget* m_stepBar;
    QWidget* m_tiles;
    QWidget* m_table = nullptr;
    QHBoxLayout* m_columns = nullptr;
};

} // namespace wythoff::gallery
