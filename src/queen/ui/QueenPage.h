#pragma once

#include "common/widgets/Page.h"
#include "common/widgets/Preferences.h"
#include "common/widgets/Shell.h"
#include "queen/model/Workspace.h"

class QLabel;
class QSplitter;

namespace wythoff {

class BoardView;
class CaptionBar;
class LessonActions;
class SidePane;
class ViewActions;

/// Wythoff's game and its variants. It only assembles: each part takes its models and wires itself.
class QueenPage : public Page {
    Q_OBJECT

public:
    QueenPage(Workspace& workspace, Preferences& preferences, Shell& shell);

    const Parts& parts() const override { return m_parts; }
    Activity& activity() override { return m_workspace.activity(); }
    /// A game, a lesson or a last state; any other file is taken for a list of positions.
    Reader readerFor(const QString& path) override;
    QString caption() const override;
    bool hasNotes() const override;
    void showMessage(const QString& text) override { m_workspace.messages().post(text); }
    void escape() override;
    void storeLayout() override;

private:
    void layOut(QWidget* toolbar, QWidget* statusLine);
    void connectRuleCard();
    void offerHelp();
    bool take(const Document& document, const DocumentFile& file);
    /// Off the GUI thread.
    ApplyFile readList(std::streambuf& source, const QString& name, const Variant& variant,
                       Progress& progress);
    void pasteList();
    void showPanes();
    void focusSubject();
    void showTitle();

    Workspace& m_workspace;
    Preferences& m_preferences;
    Shell& m_shell;
    Parts m_parts;
    QSplitter* m_splitter;
    SidePane* m_side = nullptr;
    QWidget* m_ruleCard = nullptr;
    CaptionBar* m_captionBar = nullptr;
    BoardView* m_board = nullptr;
    QWidget* m_boardAndPiles = nullptr;
    QWidget* m_slide = nullptr;
    /// Shows the messages while the board cannot.
    QLabel* m_message;
    ViewActions* m_view = nullptr;
    LessonActions* m_lessons = nullptr;
    QAction* m_showRule = nullptr;
    Job m_pasting;
};

} // namespace wythoff
