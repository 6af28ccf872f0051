#pragma once

#include "common/widgets/Page.h"
#include "common/widgets/Preferences.h"
#include "common/widgets/Shell.h"
#include "queen/model/Workspace.h"

class QLabel;
class QSplitter;

namespace wythoff {

class RuleCard;

class BoardView;
class LessonActions;
class SidePane;
class ViewActions;

/// Wythoff's game and its variants. It only assembles: each part takes its models and wires itself.
class QueenPage : public Page {
    Q_OBJECT

public:
    QueenPage(Workspace& workspace, Preferences& preferences, Shell& shell, LessonActions& lessons);

    const Parts& parts() const override { return m_parts; }
    Activity& activity() override { return m_workspace.activity(); }
    Reader listReader(const QString& path) override;
    Figure pictureOf(const JsonField& json, const QSizeF& size, const Look& look,
                     Progress& progress) const override;
    void showMessage(const QString& text) override { m_workspace.messages().post(text); }
    void escape() override;
    void storeLayout() override;

private:
    void layOut();
    void connectMessages();
    void connectRuleCard();
    void offerHelp(QAction* coursePlan);
    // Off the GUI thread.
    ApplyFile readGameFile(const JsonField& json, const DocumentFile& file, Progress& progress);
    ApplyFile readList(std::streambuf& source, const QString& name, const Variant& variant,
                       Progress& progress);
    void pasteList();
    void showPanes();

    Workspace& m_workspace;
    Preferences& m_preferences;
    Parts m_parts;
    QSplitter* m_splitter;
    SidePane* m_side = nullptr;
    RuleCard* m_ruleCard = nullptr;
    BoardView* m_board = nullptr;
    QWidget* m_boardAndPiles = nullptr;
    /// Shows the messages while the board cannot.
    QLabel* m_message;
    ViewActions* m_view = nullptr;
    QAction* m_showRule = nullptr;
    Job m_pasting;
};

} // namespace wythoff
